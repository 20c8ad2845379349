#pragma once

#include "base/random.h"
#include "formats/formats.h"
#include "serial/scenario_json.h"
#include "support/scratch.h"

namespace hexwright {

/// It has every key of art, layers, layouts and a source.
inline Scenario gladeScenario()
{
    return readScenarioFile(sourcePath("tests/data/art.json")).scenario;
}

/// A file of scenarios/ that needs no other beside it.
inline QByteArray standaloneSample(const QString& file)
{
    return QByteArray::fromStdString(writeScenarioJson(readScenarioFile(sourcePath("scenarios/" + file)).scenario));
}

/// The same game, with art of every kind at random.
inline Scenario dressedUp(Scenario scenario, std::uint64_t seed)
{
    const Scenario glade = gladeScenario();
    Random random(seed);
    const auto upTo = [&](int most) { return static_cast<std::uint16_t>(random.between(0, most)); };
    const auto anyLook = [&] { return Look{upTo(TileArt::mostVariants), upTo(1), upTo(1), upTo(5), upTo(1)}; };

    scenario.pointy = !scenario.pointy;
    scenario.source = glade.source;
    scenario.layouts = glade.layouts;
    for (TileType& type : scenario.tileTypes)
        type.art = glade.tileTypes[upTo(1)].art;
    const auto oak = static_cast<TileTypeIndex>(firstCustomType + scenario.tileTypes.size());
    scenario.tileTypes.emplace_back(glade.tileTypes[1]).id = "dressing-oak";
    scenario.tileTypes.emplace_back(glade.tileTypes[0]).id = "dressing-grass";
    TileMap& trees = scenario.layers.emplace_back(DecorationLayer{"Dressing"}).tiles;
    TileMap(scenario.tiles).forEach([&](Cell cell, Tile tile) {
        scenario.tiles.set(cell, {tile.type, tile.level, tile.owner, anyLook()});
        if (upTo(3) == 0)
            trees.set(cell + Cell{upTo(2), 0}, {.type = oak, .look = anyLook()});
    });
    for (Piece& piece : scenario.pieces)
        piece.picture = upTo(1) == 0 ? glade.pieces[0].picture : Picture();
    for (Card& card : scenario.cards) {
        card.picture = upTo(1) == 0 ? glade.cards[0].picture : Picture();
        card.layout = upTo(1) == 0 ? "Small" : "";
    }
    return scenario;
}

} // namespace hexwright
