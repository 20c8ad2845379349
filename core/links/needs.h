#pragma once

#include "links/references.h"

namespace hexwright {

using NamedThing = std::pair<ReferenceKind, std::string>;

/// What a scenario, a card, a deck or a tile type names itself, in order. For configs, see below.
std::vector<NamedThing> thingsNamedBy(const auto& holder)
{
    std::vector<NamedThing> things;
    forEachReference(holder, [&](const std::string& name, const Reference& reference) {
        if (!reference.isConfig())
            things.emplace_back(reference.kind, name);
    });
    return things;
}

/// The units of `stock` that the tiles' configs choose, where they choose none of `held`.
std::vector<NamedThing> unitsChosenIn(const TileMap& tiles, std::span<const Card> stock,
                                      std::span<const Card> held = {});

/// The things that can be taken from one scenario or project into another.
struct Stock {
    std::span<const Card> cards;
    std::span<const Deck> decks;
    std::span<const TileType> tileTypes;
};

struct Needs {
    std::vector<Card> cards;
    std::vector<Deck> decks;
    std::vector<TileType> tileTypes;
};

/// What `stock` has of the wanted things and of those that they name, at any depth. What `held` has already is neither
/// taken nor followed.
Needs needsFrom(const Stock& stock, std::vector<NamedThing> wanted, const Stock& held = {});

} // namespace hexwright
