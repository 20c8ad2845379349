#include "rules/territory/definition.h"

#include <queue>

namespace hexwright::territory {
namespace {

HexGraph walkableTiles(const Scenario& scenario)
{
    if (scenario.grid != GridKind::Hex)
        throw Error(Message::tr("the territory rules are played on hexes, and this map has squares"));
    std::vector<Cell> cells;
    scenario.tiles.forEach([&](Cell cell, Tile tile) {
        if (!behaviourOf(scenario.tileTypes, tile.type).blocksWalking)
            cells.push_back(cell);
    });
    return HexGraph(cells);
}

void floodRegion(Definition& definition, Hex first)
{
    definition.ground[first].region = first;
    for (std::vector<Hex> open{first}; !open.empty();) {
        const Hex hex = open.back();
        open.pop_back();
        for (const Hex next : definition.graph.neighbours(hex)) {
            if (next != noHex && std::exchange(definition.ground[next].region, first) == noHex)
                open.push_back(next);
        }
    }
}

void seatStart(Definition& definition, const Piece& start)
{
    definition.homes[start.seat] = definition.graph.hexAt(start.at);
    definition.teams[start.seat] = start.teamOrSeat();
    definition.seats.push_back({start.seat, definition.teams[start.seat]});
}

} // namespace

Definition::Definition(Scenario source)
    : scenario(std::move(source)), settings(optionTable().read(scenario.options)), graph(walkableTiles(scenario)),
      ground(graph.size()), units(scenario.cards), kinds(unitKindsOf(scenario))
{
    if (const std::optional<Message> cause = whyTooMany(kinds))
        throw Error(*cause);
    for (Hex hex = 1; hex < graph.size(); ++hex) {
        const TileBehaviour tile = scenario.behaviourAt(graph.cellOf(hex));
        ground[hex].objective = tile.objective;
        ground[hex].plain = tile.isPlain();
        ground[hex].harmful = tile.harmful;
        ground[hex].moveCost = std::max<std::uint8_t>(tile.moveCost, 1);
        if (tile.objective)
            nexuses.push_back(hex);
        if (ground[hex].region == noHex)
            floodRegion(*this, hex);
    }
    for (const Lane& lane : scenario.lanes) {
        for (const Cell cell : lane.hexes)
            ground[graph.hexAt(cell)].lane = true;
    }
    for (const Piece& piece : scenario.pieces) {
        if (piece.kind == PieceKind::Start)
            seatStart(*this, piece);
    }
    std::ranges::sort(seats, {}, &SeatInfo::seat);
}

const std::vector<int>& Definition::ticksTo(int seat) const
{
    std::call_once(m_measured[seat], [&] {
        std::vector<int>& ticks = m_ticksTo[seat];
        ticks.resize(graph.size());
        std::priority_queue<std::pair<int, Hex>, std::vector<std::pair<int, Hex>>, std::greater<>> leads;
        for (leads.emplace(0, homes[seat]); !leads.empty();) {
            const auto [time, hex] = leads.top();
            leads.pop();
            for (const Hex before : graph.neighbours(hex)) {
                const int through = time + stepTicks(before, hex);
                if (before != noHex && before != homes[seat] && (ticks[before] == 0 || through < ticks[before]))
                    leads.emplace(ticks[before] = through, before);
            }
        }
    });
    return m_ticksTo[seat];
}

std::int16_t Definition::unitCardNamed(std::string_view name) const
{
    const Card* card = units.named(name);
    return static_cast<std::int16_t>(card == nullptr ? -1 : card - scenario.cards.data());
}

std::optional<int> Definition::kindOf(int card) const
{
    const auto kind = std::ranges::find(kinds, card, &UnitKind::card);
    return card < 0 || kind == kinds.end() ? std::nullopt : std::optional(static_cast<int>(kind - kinds.begin()));
}

} // namespace hexwright::territory
