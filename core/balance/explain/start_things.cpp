#include "balance/explain/thing_lists.h"
#include "model/game_type.h"

namespace hexwright::balance {
namespace {

class StartLister {
public:
    explicit StartLister(const Scenario& scenario) : m_scenario(scenario), m_rivals(teamsOf(scenario).size() > 1)
    {
        for (int place = 0; place < std::ssize(scenario.pieces); ++place) {
            if (scenario.pieces[place].kind == PieceKind::Start && scenario.rules->reads(PieceKind::Start))
                m_starts[scenario.pieces[place].seat] = place;
        }
    }

    std::vector<Thing> run(std::span<const Likeness> likenesses) &&
    {
        const Rules rules = m_scenario.rules;
        if (m_rivals && rules->hasFirstMover != nullptr && rules->hasFirstMover(m_scenario.options))
            m_things.push_back({ThingKind::MovingFirst, "first"});
        for (const Likeness& likeness : likenesses)
            addPlaces(likeness);
        if (rules->reads(PieceKind::Start, PieceField::Card) && m_rivals)
            addHeroes();
        if (rules->reads(PieceKind::Start, PieceField::Rad))
            addRad();
        if (rules->reads(PieceKind::Start, PieceField::Loadout))
            addLoadouts();
        return std::move(m_things);
    }

private:
    [[nodiscard]] const Piece& startOf(int seat) const { return m_scenario.pieces[m_starts.at(seat)]; }

    Thing& addOfSeat(ThingKind kind, std::string id, int seat)
    {
        return m_things.emplace_back(Thing{kind, std::move(id), {startOf(seat).at}, {m_starts.at(seat)}});
    }

    /// Whether rivals have the same of it between them.
    template <typename Read>
    [[nodiscard]] bool sidesAgreeOn(Read read) const
    {
        using OfSide = std::multiset<std::invoke_result_t<Read, const Piece&>>;
        std::map<int, OfSide> sides;
        for (const auto& [seat, place] : m_starts)
            sides[startOf(seat).teamOrSeat()].insert(read(startOf(seat)));
        return m_rivals &&
               std::ranges::all_of(sides, [&](const auto& side) { return side.second == sides.begin()->second; });
    }

    void addPlaces(const Likeness& likeness)
    {
        const std::set<int> firstSide = teamsOf(m_scenario).begin()->second;
        for (const auto& [seat, place] : m_starts) {
            const Cell image = likeness.motion(startOf(seat).at);
            const auto isInTheWay = [&](const Piece& piece) {
                return piece.at == image && piece.kind != PieceKind::Spawn;
            };
            if (firstSide.contains(seat) && m_scenario.hasGround(image) &&
                std::ranges::none_of(m_scenario.pieces, isInTheWay))
                addOfSeat(ThingKind::Start, "start", likeness.seatFor(seat)).instead = image;
        }
    }

    void addHeroes()
    {
        const auto heroOf = [](const Piece& start) { return heroesOf(start).front(); };
        const auto hasNone = [&](const auto& start) { return heroesOf(startOf(start.first)).empty(); };
        if (std::ranges::any_of(m_starts, hasNone) || sidesAgreeOn(heroOf))
            return;
        Thing heroes{ThingKind::Hero, heroOf(startOf(m_starts.begin()->first))};
        heroes.twins = Twins::Unequal;
        for (const auto& [seat, place] : m_starts) {
            heroes.at.push_back(startOf(seat).at);
            heroes.places.push_back(place);
        }
        std::ranges::sort(heroes.at);
        m_things.push_back(std::move(heroes));
    }

    void addRad()
    {
        if (sidesAgreeOn([](const Piece& start) { return start.rad; }))
            return;
        int common = m_rivals ? limits::number : 0;
        for (const auto& [seat, place] : m_starts)
            common = std::min(common, std::max(startOf(seat).rad, 0));
        for (const auto& [seat, place] : m_starts) {
            if (startOf(seat).rad > common)
                addOfSeat(ThingKind::Rad, "rad", seat).amount = startOf(seat).rad - common;
        }
    }

    void addLoadouts()
    {
        for (const auto& [seat, place] : m_starts) {
            const std::vector<std::string>& loadout = startOf(seat).loadout;
            for (const std::string& card : std::set(loadout.begin(), loadout.end())) {
                const auto copiesIn = [&](const Piece& start) {
                    return static_cast<int>(std::ranges::count(start.loadout, card));
                };
                int common = m_rivals ? limits::number : 0;
                for (const auto& other : m_starts)
                    common = std::min(common, copiesIn(startOf(other.first)));
                if (const int more = copiesIn(startOf(seat)) - common; more > 0 && !sidesAgreeOn(copiesIn))
                    addOfSeat(ThingKind::Loadout, card, seat).amount = more;
            }
        }
    }

    const Scenario& m_scenario;
    bool m_rivals;
    std::map<int, int> m_starts; ///< their places among the pieces, by seat
    std::vector<Thing> m_things;
};

} // namespace

std::vector<Thing> thingsOfStarts(const Scenario& scenario, std::span<const Likeness> likenesses)
{
    return StartLister(scenario).run(likenesses);
}

} // namespace hexwright::balance
