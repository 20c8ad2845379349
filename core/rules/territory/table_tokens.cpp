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

} // namespace

void addTableTokens(TokenSupply& supply, const Scenario& scenario)
{
    const Settings settings = optionTable().readUsable(scenario.options);
    TableSet(supply, scenario, settings).add();
}

} // namespace hexwright::territory
