#include "balance/explain/things.h"

#include "balance/explain/thing_lists.h"
#include "edit/tile_carrier.h"
#include "model/game_type.h"

namespace hexwright::balance {
namespace {

/// `places` rise.
template <typename Item>
void eraseAtPlaces(std::vector<Item>& items, const std::vector<int>& places)
{
    for (std::size_t left = places.size(); left > 0; --left)
        items.erase(items.begin() + places[left - 1]);
}

void takeFromStart(Piece& start, const Thing& thing)
{
    if (thing.kind == ThingKind::Start)
        start.at = thing.instead;
    if (thing.kind == ThingKind::Hero)
        start.card = thing.id;
    if (thing.kind == ThingKind::Rad)
        start.rad -= thing.amount;
    for (int copy = 0; thing.kind == ThingKind::Loadout && copy < thing.amount; ++copy)
        start.loadout.erase(std::ranges::find(start.loadout, thing.id));
}

void takeFromDecks(Scenario& scenario, const std::string& card)
{
    for (Deck& deck : scenario.decks)
        std::erase_if(deck.cards, [&](const DeckEntry& entry) { return entry.card == card; });
}

} // namespace

Scenario withHeroesSeated(Scenario scenario, const Lineup& lineup)
{
    // It would set them rotating.
    if (!lineup.rotateHeroes)
        scenario.targets.heroWinRate.reset();
    std::map<int, Piece*> starts;
    for (Piece& piece : scenario.pieces) {
        if (piece.kind == PieceKind::Start && !lineup.heroes.empty())
            starts[piece.seat] = &piece;
    }
    for (std::size_t index = 0; const auto& [seat, start] : starts) {
        start->card = lineup.heroes[lineup.rotateHeroes ? 0 : index++ % lineup.heroes.size()];
        if (lineup.rotateHeroes)
            start->heroes = lineup.heroes;
    }
    return scenario;
}

std::vector<Thing> thingsIn(const Scenario& scenario, Forbidding forbidding)
{
    // On a board where no side has units, even walls that lie alike may decide who wins.
    const bool hasSides =
        !scenario.rules->board || scenario.rules->reads(PieceKind::Unit) || scenario.rules->reads(PieceKind::Start);
    const MapImages likenesses = hasSides ? nearestSymmetryOf(scenario) : MapImages();
    std::vector<PlacedThing> placed = piecesAndLists(scenario);
    std::ranges::move(patchesOfTerrain(scenario, likenesses), std::back_inserter(placed));

    std::vector<Thing> found = thingsOfStarts(scenario, likenesses);
    std::ranges::move(joinTwins(scenario, likenesses, placed), std::back_inserter(found));
    std::ranges::move(cardsAndAbilities(scenario, forbidding), std::back_inserter(found));

    std::vector<Thing> things;
    std::ranges::copy_if(found, std::back_inserter(things), &Thing::isSuspect);
    std::ranges::remove_copy_if(found, std::back_inserter(things), &Thing::isSuspect);
    return things;
}

Scenario without(Scenario scenario, const Thing& thing)
{
    switch (thing.kind) {
    case ThingKind::Piece: eraseAtPlaces(scenario.pieces, thing.places); break;
    case ThingKind::Wave: eraseAtPlaces(scenario.waves, thing.places); break;
    case ThingKind::Lane: eraseAtPlaces(scenario.lanes, thing.places); break;
    case ThingKind::Trigger: eraseAtPlaces(scenario.triggers, thing.places); break;
    case ThingKind::Terrain: {
        const TileMap before = scenario.tiles;
        for (const Cell cell : thing.at) {
            scenario.tiles.set(cell, plainTile);
            scenario.tiles.setDetails(cell, {});
        }
        keepLooks(before, scenario);
        break;
    }
    case ThingKind::Start:
    case ThingKind::Hero:
    case ThingKind::Rad:
    case ThingKind::Loadout:
        for (const int place : thing.places)
            takeFromStart(scenario.pieces[place], thing);
        break;
    case ThingKind::Card:
    case ThingKind::Ability:
        for (const int seat : thing.seats)
            scenario.restrictions.bans.push_back({seat, thing.id, thing.ability});
        break;
    case ThingKind::DeckCard: takeFromDecks(scenario, thing.id); break;
    case ThingKind::MovingFirst: scenario.restrictions.firstByLot = true; break;
    }
    return scenario;
}

} // namespace hexwright::balance
