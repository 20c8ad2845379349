#include "edit/tile_edits.h"

#include "edit/decoration_edits.h"
#include "edit/tile_turner.h"
#include "model/limits.h"
#include "view/art.h"

namespace hexwright {
namespace {

void dropPicturesOfBareTiles(ScenarioBody& scenario, const TileMap& before, std::span<const Cell> cells)
{
    for (const Cell cell : cells) {
        if (scenario.tiles.at(cell).look.bare == 0)
            dropPictureOfBareTile(scenario.layers, cell, before.at(cell));
    }
}

/// Decoration that takes the place of a bare tile's picture hands that to the tile, so that the ground still shows.
void returnPicturesToBareTiles(ScenarioBody& scenario, const TileMap& layerBefore, std::span<const Cell> cells)
{
    for (const Cell cell : cells) {
        Tile tile = scenario.tiles.at(cell);
        if (tile.look.bare == 0 || layerBefore.at(cell).type != tile.type)
            continue;
        tile.look = layerBefore.at(cell).look;
        scenario.tiles.set(cell, tile);
    }
}

Message titleOfStroke(const Ink& ink)
{
    if (!ink.layer.empty())
        return Message::tr("Paint on “%1”").arg(ink.layer);
    if (ink.type)
        return Message::tr("Paint tiles");
    return ink.level ? Message::tr("Paint levels") : Message::tr("Paint owners");
}

} // namespace

void layInk(const ScenarioBody& scenario, TileMap& painted, std::span<const Cell> cells, Ink ink,
            const Symmetry& symmetry)
{
    const Ink given = ink;
    const TileArt* art = ink.look ? artOf(scenario.tileTypes, ink.type.value_or(noTile)) : nullptr;
    const VariantDice dice(art == nullptr ? TileArt() : *art, scenario.grid);
    std::vector<TileTurner> turners;
    for (const Isometry& way : symmetry.copies())
        turners.emplace_back(scenario.tileTypes, scenario.tiling(), way);
    for (const Cell cell : cells) {
        if (given.look)
            ink.look = art == nullptr ? Look{} : dice.lookOn(cell + Cell{ink.roll * limits::mapSide, 0}, *given.look);
        // The original comes last, so that it wins on an axis.
        for (int copy = symmetry.count() - 1; copy >= 0; --copy) {
            if (given.owner)
                ink.owner = static_cast<std::uint8_t>(symmetry.seatIn(copy, *given.owner));
            const Cell image = symmetry.copies()[copy](cell);
            const Tile tile = ink.over(ink.layer.empty() ? scenario.tiles.at(image) : Tile());
            painted.set(image, art == nullptr || copy == 0 ? tile : turners[copy](tile));
        }
    }
}

Patch paintTiles(std::string scenario, std::vector<Cell> cells, Ink ink, Symmetry symmetry)
{
    Message title = titleOfStroke(ink);
    return {std::move(title), [scenario = std::move(scenario), cells = std::move(cells), ink = std::move(ink),
                               symmetry = std::move(symmetry)](Project& project) {
                ProjectScenario& edited = project.editScenario(scenario);
                if (!ink.layer.empty() && findLayer(edited, ink.layer) == nullptr)
                    edited.layers.push_back({.name = ink.layer});
                TileMap& painted = ink.layer.empty() ? edited.tiles : tilesOfShownLayer(edited, ink.layer);
                const TileMap before = painted;
                layInk(edited, painted, cells, ink, symmetry);
                if (painted.size() > before.size())
                    checkMapSize(edited.grid, painted);
                const TileArt* art = artOf(edited.tileTypes, ink.type.value_or(noTile));
                if (!ink.layer.empty() && art != nullptr && art->decoration)
                    returnPicturesToBareTiles(edited, before, symmetry.spread(cells));
                if (ink.layer.empty() && !edited.layers.empty())
                    dropPicturesOfBareTiles(edited, before, symmetry.spread(cells));
            }};
}

void copyTile(const TileMap& source, Cell from, TileMap& target, Cell to, Tile tile)
{
    target.set(to, tile);
    target.setDetails(to, source.detailsAt(from));
}

std::optional<Message> whyNoGround(const ScenarioBody& scenario, Cell cell)
{
    if (!scenario.tiles.contains(cell))
        return Message::tr("there is no tile at %1; paint one first").arg(cellText(cell));
    if (!scenario.hasGround(cell))
        return Message::tr("there is a wall at %1").arg(cellText(cell));
    return std::nullopt;
}

} // namespace hexwright
