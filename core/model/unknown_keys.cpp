#include "model/unknown_keys.h"

#include "model/parameter_walk.h"

namespace hexwright {

bool dropUnknownKeys(Scenario& scenario)
{
    bool any = false;
    const auto drop = [&](auto&... keys) { ((any = !std::exchange(keys, {}).empty() || any), ...); };
    const auto dropIn = [&](auto&... lists) {
        (std::ranges::for_each(lists, [&](auto& thing) { drop(thing.unknown); }), ...);
    };
    drop(scenario.unknown, scenario.unknownOfPictures, scenario.sketch.unknown, scenario.targets.unknown,
         scenario.targets.unknownOfSeats);
    dropIn(scenario.tileTypes, scenario.pieces, scenario.lanes, scenario.areas, scenario.waves, scenario.checks,
           scenario.accepted, scenario.cards, scenario.decks);
    const auto dropInParts = [&](auto& things) {
        forEachPart(things, [&](auto& part) {
            if constexpr (requires { part.unknown; })
                drop(part.unknown);
        });
    };
    dropInParts(scenario.triggers);
    for (Trigger& trigger : scenario.triggers)
        drop(trigger.unknownInWhen);
    for (TileType& type : scenario.tileTypes)
        dropInParts(type.abilities);
    for (SavedCheck& check : scenario.checks)
        dropIn(check.expectations, check.game.seats, check.game.rounds);
    for (Card& card : scenario.cards) {
        dropIn(card.tempers);
        dropInParts(card.effects);
        dropInParts(card.abilities);
    }
    for (Deck& deck : scenario.decks)
        dropIn(deck.cards);

    const TileMap tiles = scenario.tiles;
    for (const auto& [cell, details] : tiles.details()) {
        if (!details.unknown.empty()) {
            TileDetails rest = details;
            drop(rest.unknown);
            scenario.tiles.setDetails(cell, std::move(rest));
        }
    }
    return any;
}

} // namespace hexwright
