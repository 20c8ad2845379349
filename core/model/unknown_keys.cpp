#include "model/unknown_keys.h"

#include "model/parameter_walk.h"

namespace hexwright {

namespace {

bool dropUnknownKeysOfTiles(TileMap& tiles)
{
    bool any = false;
    const TileMap before = tiles;
    for (const auto& [cell, details] : before.details()) {
        if (!details.unknown.empty()) {
            TileDetails rest = details;
            rest.unknown.clear();
            tiles.setDetails(cell, std::move(rest));
            any = true;
        }
    }
    return any;
}

} // namespace

bool dropUnknownKeys(Scenario& scenario)
{
    bool any = false;
    const auto drop = [&](auto&... keys) { ((any = !std::exchange(keys, {}).empty() || any), ...); };
    const auto dropIn = [&](auto&... lists) {
        (std::ranges::for_each(lists, [&](auto& thing) { drop(thing.unknown); }), ...);
    };
    drop(scenario.unknown, scenario.unknownOfPictures, scenario.sketch.unknown, scenario.targets.unknown,
         scenario.targets.unknownOfSeats, scenario.source.unknown);
    dropIn(scenario.tileTypes, scenario.pieces, scenario.lanes, scenario.areas, scenario.waves, scenario.checks,
           scenario.accepted, scenario.cards, scenario.decks, scenario.layers, scenario.source.files, scenario.layouts);
    const auto dropInParts = [&](auto& things) {
        forEachPart(things, [&](auto& part) {
            if constexpr (requires { part.unknown; })
                drop(part.unknown);
        });
    };
    dropInParts(scenario.triggers);
    for (Trigger& trigger : scenario.triggers)
        drop(trigger.unknownInWhen);
    for (TileType& type : scenario.tileTypes) {
        dropInParts(type.abilities);
        drop(type.art.unknown);
        dropIn(type.art.variants, type.art.edges);
    }
    for (CardLayout& layout : scenario.layouts)
        dropIn(layout.fonts, layout.icons, layout.boxes);
    for (SavedCheck& check : scenario.checks)
        dropIn(check.expectations, check.game.seats, check.game.rounds);
    for (Card& card : scenario.cards) {
        dropIn(card.tempers);
        dropInParts(card.effects);
        dropInParts(card.abilities);
    }
    for (Deck& deck : scenario.decks)
        dropIn(deck.cards);

    for (DecorationLayer& layer : scenario.layers)
        any = dropUnknownKeysOfTiles(layer.tiles) || any;
    return dropUnknownKeysOfTiles(scenario.tiles) || any;
}

} // namespace hexwright
