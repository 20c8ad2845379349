#include "rules/territory/table_tokens.h"

#include "rules/territory/options.h"
#include "rules/territory/unit_kind.h"

#include <set>

namespace hexwright::territory {
namespace {

/// Nothing here grows past a bound with the map, so that a seat's tokens take about one sheet.
class TableSet {
public:
    TableSet(TokenSupply& supply, const Scenario& scenario, const Settings& settings)
        : m_supply(supply), m_scenario(scenario), m_settings(settings), m_kinds(unitKindsOf(scenario))
    {
        m_kinds.resize(std::min<std::size_t>(m_kinds.size(), mostKinds));
        for (const Piece& start : scenario.piecesOf(PieceKind::Start))
            m_seats.insert(start.seat);
    }

    void add()
    {
        if (m_seats.empty())
            return;
        for (const int seat : m_seats) {
            addForces(seat);
            addClaims(seat);
        }
        addWildGarrisons();
        addSharedMarkers();
    }

private:
    [[nodiscard]] int seats() const { return static_cast<int>(m_seats.size()); }
    /// The tiles that a seat is likely to hold.
    [[nodiscard]] int share() const { return std::clamp(m_scenario.tiles.size() * 2 / 3 / seats(), 6, 36); }

    [[nodiscard]] Token tokenOf(const UnitKind& kind, int seat) const
    {
        if (kind.card < 0)
            return {.seat = seat};
        const Card& card = m_scenario.cards[kind.card];
        return {.seat = seat, .card = card.id, .picture = card.picture, .emblem = emblemOf(card)};
    }

    [[nodiscard]] Message titleOf(const UnitKind& kind) const
    {
        return kind.card < 0 ? Message::tr("Army") : Message::verbatim(m_scenario.cards[kind.card].title());
    }

    void addUnits(const UnitKind& kind, int seat, int count, int copies)
    {
        Token front = tokenOf(kind, seat);
        front.kind = seat == wildSeat ? TokenKind::Garrison : TokenKind::Column;
        front.count = count;
        Token back = front;
        back.kind = TokenKind::Garrison;
        m_supply.markers.push_back({front, back, copies, titleOf(kind), Message::tr("Garrison")});
    }

    void addForces(int seat)
    {
        addUnits(m_kinds.front(), seat, 1, 10);
        addUnits(m_kinds.front(), seat, 5, 6);
        addUnits(m_kinds.front(), seat, 20, 5);
        for (const UnitKind& kind : m_kinds | std::views::drop(1)) {
            addUnits(kind, seat, 1, 4);
            addUnits(kind, seat, 5, 2);
            m_supply.markers.push_back(
                {tokenOf(kind, seat), tokenOf(kind, seat), 2, Message::tr("Raises %1").arg(titleOf(kind))});
        }
    }

    void addClaims(int seat)
    {
        constexpr int paths = 6;
        m_supply.markers.push_back({Token{.seat = seat, .emblem = "rule-spawn"},
                                    Token{.seat = seat, .emblem = "rule-produce"}, share() / 2, Message::tr("Spawn"),
                                    Message::tr("Produce")});
        m_supply.markers.push_back({Token{.seat = seat, .emblem = "start"}, Token(), share() - share() / 2,
                                    Message::tr("Owned"), Message::tr("Dormant")});
        for (int path = 0; path < paths; ++path) {
            const Token side{.seat = seat, .label = std::string(1, static_cast<char>('A' + path))};
            m_supply.markers.push_back({side, side, 2, Message::tr("Path from"), Message::tr("Path to")});
        }
    }

    void addWildGarrisons()
    {
        int garrisons = 0;
        for (const auto& [cell, details] : m_scenario.tiles.details())
            garrisons += details.garrison > 0 && !m_seats.contains(m_scenario.tiles.at(cell).owner) ? 1 : 0;
        for (const int count : {1, 5, 20})
            addUnits(m_kinds.front(), wildSeat, count, std::min(garrisons * (count == 1 ? 4 : 2), 20));
    }

    void addStockpiles(int front, int back, int copies)
    {
        const auto showing = [](int value) { return Token{.counters = {CounterView{.value = value}}}; };
        m_supply.markers.push_back({showing(front), showing(back), copies, Message::tr("Stockpile")});
    }

    /// These are grey, so that nobody takes one for a stockpile.
    void addNumbers(const Message& word, int front, int back, int copies)
    {
        m_supply.markers.push_back(
            {Token{.label = std::to_string(front)}, Token{.label = std::to_string(back)}, copies, word});
    }

    void addSharedMarkers()
    {
        constexpr int highestPrinted = 12;
        addStockpiles(1, 5, 6 * seats());
        addStockpiles(10, 50, 3 * seats());
        addNumbers(Message::tr("Claimed"), 1, 5, 3 * seats());
        addNumbers(Message::tr("Claimed"), 10, 50, 2 * seats());
        addNumbers(Message::tr("Tally"), 1, 2, 3 * seats());
        // A taken tile drops to level 1, whatever the board says.
        addNumbers(Message::tr("Level"), 1, 2, share() / 2 * seats());
        for (int level = 3; level <= std::min(m_settings.highestLevel, highestPrinted); level += 2)
            addNumbers(Message::tr("Level"), level, level + 1, seats());
    }

    TokenSupply& m_supply;
    const Scenario& m_scenario;
    const Settings& m_settings;
    std::vector<UnitKind> m_kinds;
    std::set<int> m_seats;
};

std::vector<Message> rulesAtATable(const Settings& settings)
{
    return {
        Message::tr("Take the other home bases. Each round, draw the order of the seats, and then play the update, the "
                    "orders and the marches."),
        Message::tr("Update: a home base, a nexus and a tile that spawns each add their level to their garrison. A "
                    "nexus and a tile that produces add their level to their stockpile, and spend %1 × level to rise "
                    "one level, up to %2.")
            .arg(settings.levelCost)
            .arg(settings.highestLevel),
        Message::tr("Orders, up to %1 for each seat: set a tile of yours to spawn or to produce, or mark a path from "
                    "it to any tile with two markers of one letter. A path takes the quickest way.")
            .arg(settings.ordersPerRound),
        Message::tr("Marches: every garrison with a path sets out, so turn its tokens over. Hexes a round: %1, or %2 "
                    "along a lane. A step onto difficult ground counts twice. A trap that is not its team’s kills "
                    "%3% of a force, rounded up. Where the path ends, the force joins the garrison.")
            .arg(settings.speed)
            .arg(settings.laneSpeed)
            .arg(settings.trapLoss),
        Message::tr("On another’s tile, a force trades one for one with the units there. Each unit left is spent for "
                    "%1 claim damage: count those with Claimed markers. A tile has %2 × (1 + … + level) claim HP, "
                    "times %3 if it is special, %4 for a nexus and %5 for a home base. A taken tile drops to level 1, "
                    "and loses its rule and stockpile.")
            .arg(settings.claimDamage)
            .arg(settings.claimHp)
            .arg(settings.specialFactor)
            .arg(settings.nexusFactor)
            .arg(settings.homeFactor),
        Message::tr("A seat that loses its home base is out. Its units leave the board, and its tiles go dormant. Such "
                    "a tile goes, as it is, to whoever stands on it alone at so many updates in a row: %1.")
            .arg(settings.occupyRounds)};
}

} // namespace

void addTableTokens(TokenSupply& supply, const Scenario& scenario)
{
    const Settings settings = optionTable().readUsable(scenario.options);
    TableSet(supply, scenario, settings).add();
    supply.howToPlay = rulesAtATable(settings);
    if (std::ranges::count(scenario.cards, CardKind::Unit, &Card::kind) > 0) {
        supply.howToPlay.push_back(Message::tr(
            "An order may also choose a tile’s kind of unit. Its card gives the levels that spawn one, and its speed "
            "in per cent. Fights trade HP for HP. A unit that carries picks up stockpile on its seat’s tiles, and "
            "leaves it where its path ends. One that builds is spent there, and pays so much towards the next level."));
    }
    supply.howToPlay.push_back(
        Message::tr("Tally markers count the rest: updates on a dormant tile, wounds, and unfinished steps or units."));
}

} // namespace hexwright::territory
