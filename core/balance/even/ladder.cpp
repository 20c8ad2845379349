#include "balance/even/ladder.h"

#include "model/game_type.h"

namespace hexwright::balance {
namespace {

// What each change is worth, of a wholePush, as measured on generated maps. Games correct for what these miss.
constexpr int pushOfNexusLevel = 40;
constexpr int pushOfNexus = 100;
constexpr int pushOfNexusMove = 20;
constexpr int pushOfLevelBeside = 120; ///< falls with the square of the distance
constexpr int pushOfRingLevel = 330;
constexpr int pushOfHindrance = 20;
constexpr int pushOfLoot = 70;

/// Tries changes on a draft of its own, and keeps those that it takes.
class RungFinder {
public:
    RungFinder(MapDraft draft, const generate::LayoutFacts& site, const hexwright::Fairness& land,
               const SeatStanding& seat, bool helps)
        : m_draft(std::move(draft)), m_site(site), m_start(seat.start), m_rival(seat.start), m_helps(helps),
          m_isDuel(teamsOf(map()).size() == 2)
    {
        map().tiles.forEach([&](Cell cell, Tile /*tile*/) {
            if (land.nearestSeat[cell] == seat.seat)
                m_land.push_back(cell);
        });
        m_land = inOrder(m_land, [this](Cell cell) { return stepsTo(cell); });
        for (const SeatStanding& other : land.seats) {
            if (other.team != seat.team && (m_rival == m_start || stepsTo(other.start) < stepsTo(m_rival)))
                m_rival = other.start;
        }
    }

    std::vector<Ladder::Rung> rungs()
    {
        const Rules rules = map().rules;
        const bool hasPrices = rules->reads(TileField::Level);
        if (hasPrices) {
            priceNexuses();
            priceNexuses();
            changeCrossings();
            priceNexuses();
            priceLand();
        }
        if (m_helps)
            clearWays();
        if (rules->reads(PieceKind::Start, PieceField::Rad))
            changeLoot();
        if (hasPrices)
            priceLand();
        if (!m_helps)
            hinderWays();
        if (hasPrices)
            priceRing();
        return std::move(m_rungs);
    }

private:
    [[nodiscard]] const Scenario& map() const { return m_draft.map(); }
    [[nodiscard]] int stepsTo(Cell cell) const { return hexDistance(m_start, cell); }
    [[nodiscard]] bool isNexus(Cell cell) const { return map().behaviourAt(cell).objective; }
    [[nodiscard]] int detourOver(Cell cell) const
    {
        return stepsTo(cell) + hexDistance(cell, m_rival) - stepsTo(m_rival);
    }

    /// Ties are scattered, so that changes do not gather on one side.
    static std::vector<Cell> inOrder(std::vector<Cell> cells, const std::function<int(Cell)>& rank)
    {
        std::ranges::sort(cells, {},
                          [&](Cell cell) { return std::tuple(rank(cell), deriveSeed(cell.q, cell.r), cell); });
        return cells;
    }

    /// Its land, from what lies most in the way to its nearest rival, and most nearly so many steps out.
    [[nodiscard]] std::vector<Cell> wayAt(int steps) const
    {
        constexpr int longestDetour = 6;
        std::vector<Cell> way = m_land;
        std::erase_if(way, [this](Cell cell) { return detourOver(cell) > longestDetour; });
        return inOrder(way, [&](Cell cell) { return detourOver(cell) + std::abs(stepsTo(cell) - steps); });
    }

    bool add(int push, std::function<bool(MapDraft&)> change)
    {
        if (!change(m_draft))
            return false;
        m_rungs.push_back({push + (m_rungs.empty() ? 0 : m_rungs.back().push), std::move(change)});
        return true;
    }
    void addLevel(int push, Cell cell)
    {
        add(push, [cell, by = m_helps ? -1 : 1](MapDraft& draft) { return draft.shiftLevel(cell, by); });
    }
    bool addTerrain(int push, Cell cell, Terrain terrain)
    {
        return add(push, [=](MapDraft& draft) { return draft.setTerrain(cell, terrain); });
    }
    bool addNexus(int push, std::optional<Cell> laid, std::optional<Cell> cleared)
    {
        return add(push, [=](MapDraft& draft) { return draft.changeNexuses(laid, cleared); });
    }

    void priceNexuses()
    {
        for (const Cell cell : m_land) {
            if (isNexus(cell))
                addLevel(pushOfNexusLevel, cell);
        }
    }

    /// Each of these is a long step, so they come when nothing else is left.
    void priceRing()
    {
        for (const Cell cell : m_land) {
            if (stepsTo(cell) == 1)
                addLevel(pushOfRingLevel, cell);
        }
    }

    void priceLand()
    {
        constexpr int farthest = 8;
        for (const Cell cell : m_land) {
            if (const int steps = stepsTo(cell); steps > 1 && steps <= farthest && !isNexus(cell))
                addLevel(pushOfLevelBeside / (steps * steps), cell);
        }
    }

    void changeCrossings()
    {
        for (const std::vector<Hex>& crossing : m_site.crossings()) {
            std::vector<Cell> cells(crossing.size());
            std::ranges::transform(crossing, cells.begin(), [this](Hex hex) { return m_site.graph().cellOf(hex); });
            if (std::ranges::find_first_of(cells, m_land) != cells.end())
                changeCrossing(inOrder(cells, [this](Cell cell) { return m_helps ? stepsTo(cell) : -stepsTo(cell); }));
        }
    }

    /// One nexus more or fewer, or else one nearer or farther. `cells` begin where a nexus is wanted most.
    void changeCrossing(const std::vector<Cell>& cells)
    {
        const auto worst = std::ranges::find_if(cells.rbegin(), cells.rend(), [this](Cell at) { return isNexus(at); });
        if (worst == cells.rend() || (!m_helps && addNexus(pushOfNexus, {}, *worst)))
            return;
        for (const Cell cell : cells) {
            const int gain = (stepsTo(*worst) - stepsTo(cell)) * (m_helps ? 1 : -1);
            if ((m_helps && addNexus(pushOfNexus, cell, {})) || (gain > 0 && addNexus(pushOfNexusMove, cell, *worst)))
                return;
        }
    }

    void clearWays()
    {
        for (int left = 12; const Cell cell : wayAt(0)) {
            const TileBehaviour does = map().behaviourAt(cell);
            if (left > 0 && (does.harmful || (m_isDuel && does.moveCost > 1)) &&
                addTerrain(pushOfHindrance, cell, Terrain::Generic))
                --left;
        }
    }

    void hinderWays()
    {
        for (int left = m_isDuel ? 8 : 4; const Cell cell : wayAt(4)) {
            if (left > 0 &&
                addTerrain(pushOfHindrance, cell, m_isDuel && left % 3 != 0 ? Terrain::Difficult : Terrain::Trap))
                --left;
        }
    }

    /// Loot helps where a hero passes on the way to the fight. Beside its start, it does not.
    void changeLoot()
    {
        for (int left = 8; const Cell cell : wayAt(stepsTo(m_rival) / 3)) {
            if (left > 0 && (m_helps || map().behaviourAt(cell).givesRad) &&
                addTerrain(pushOfLoot, cell, m_helps ? Terrain::Loot : Terrain::Generic))
                --left;
        }
    }

    MapDraft m_draft;
    const generate::LayoutFacts& m_site;
    Cell m_start;
    Cell m_rival; ///< the nearest start of another side
    bool m_helps;
    /// Among more sides, slow ground also turns rivals away, so that it may help or harm.
    bool m_isDuel;
    std::vector<Cell> m_land; ///< the nearest first
    std::vector<Ladder::Rung> m_rungs;
};

} // namespace

Ladder::Ladder(const MapDraft& draft, const generate::LayoutFacts& site, const hexwright::Fairness& land,
               const SeatStanding& seat)
    : m_help(RungFinder(draft, site, land, seat, true).rungs()),
      m_harm(RungFinder(draft, site, land, seat, false).rungs())
{
}

void Ladder::climb(MapDraft& draft, int push) const
{
    for (const Rung& rung : push > 0 ? m_help : m_harm) {
        if (rung.push <= std::abs(push))
            rung.change(draft);
    }
}

} // namespace hexwright::balance
