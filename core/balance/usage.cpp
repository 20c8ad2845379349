#include "balance/usage.h"

#include "balance/ledger_figures.h"
#include "model/limits.h"

#include <set>

namespace hexwright::balance {
namespace {

std::shared_ptr<const MapReading> perHundredGames(const BatchResult& result, std::int64_t CellCounts::* count)
{
    auto reading = std::make_shared<MapReading>(result.scenario->tiles.bounds(), MapReading::Scale::Rising);
    const std::int64_t games = std::max<std::int64_t>(result.tally.games, 1);
    for (const auto& [cell, counts] : result.tally.cells) {
        const std::int64_t figure = (counts.*count * 100 + games / 2) / games;
        if (figure > 0)
            reading->set(cell, static_cast<int>(std::min<std::int64_t>(figure, limits::number)));
    }
    return reading;
}

bool worksByBeingHeld(const Card& card)
{
    return card.kind == CardKind::Equipment || std::ranges::count(card.abilities, Occasion::Always, &Ability::on) > 0;
}

} // namespace

std::vector<const Card*> cardsNeverPlayed(const BatchResult& result)
{
    std::set<std::string_view> inPlay;
    for (const Piece& piece : result.scenario->pieces) {
        if (piece.kind != PieceKind::Start)
            inPlay.insert(piece.card);
    }
    const std::vector<Card>& cards = result.scenario->cards;
    const auto index = indexById(cards);
    for (const Piece& piece : result.scenario->pieces) {
        for (const std::string& id : piece.loadout) {
            if (const auto found = index.find(id); found != index.end() && worksByBeingHeld(cards[found->second]))
                inPlay.insert(id);
        }
    }
    // No event names the item whose ability fires.
    for (const AbilityFigures& ability : abilityFiguresOf(result)) {
        if (ability.counts.firings > 0 && ability.held.card != nullptr)
            inPlay.insert(ability.held.card->id);
    }
    std::vector<const Card*> never;
    for (std::size_t place = 0; place < result.tally.cardGames.size(); ++place) {
        const Card& card = cards[place];
        if (result.tally.cardGames[place] == 0 && card.kind != CardKind::Other && !inPlay.contains(card.id))
            never.push_back(&card);
    }
    return never;
}

std::vector<Cell> cellsNeverVisited(const BatchResult& result)
{
    const Scenario& scenario = *result.scenario;
    std::set<Cell> taken;
    for (const Piece& piece : scenario.pieces) {
        if (piece.kind != PieceKind::Spawn)
            taken.insert(piece.at);
    }
    std::vector<Cell> never;
    scenario.tiles.forEach([&](Cell cell, Tile /*tile*/) {
        if (scenario.hasGround(cell) && !result.tally.cells.contains(cell) && !taken.contains(cell))
            never.push_back(cell);
    });
    return never;
}

Message titleOf(Heat heat)
{
    switch (heat) {
    case Heat::Deaths: return Message::tr("Deaths");
    case Heat::Traffic: return Message::tr("Traffic");
    case Heat::Spawns: return Message::tr("Spawns");
    case Heat::NeverVisited: break;
    }
    return Message::tr("Never visited");
}

Heatmap heatmapOf(const BatchResult& result, Heat heat)
{
    const auto counted = [&](Message meaning, std::int64_t CellCounts::* count) {
        return Heatmap{titleOf(heat), std::move(meaning), perHundredGames(result, count)};
    };
    switch (heat) {
    case Heat::Deaths: return counted(Message::tr("Deaths in 100 games"), &CellCounts::deaths);
    case Heat::Traffic: return counted(Message::tr("Steps onto a tile in 100 games"), &CellCounts::traffic);
    case Heat::Spawns: return counted(Message::tr("Spawns in 100 games"), &CellCounts::spawns);
    case Heat::NeverVisited: break;
    }
    auto unvisited = std::make_shared<MapReading>(result.scenario->tiles.bounds(), MapReading::Scale::Falling);
    for (const Cell cell : cellsNeverVisited(result))
        unvisited->set(cell, 0);
    return {titleOf(heat), Message::tr("Tiles that nothing entered"), unvisited};
}

std::vector<Heatmap> heatmapsOf(const BatchResult& result)
{
    std::vector<Heatmap> heatmaps;
    std::ranges::transform(allHeats, std::back_inserter(heatmaps), std::bind_front(heatmapOf, std::cref(result)));
    return heatmaps;
}

} // namespace hexwright::balance
