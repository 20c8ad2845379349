#include "edit/tile_edits.h"

#include "model/limits.h"

namespace hexwright {

void layInk(const TileMap& old, TileMap& painted, std::span<const Cell> cells, Ink ink, const Symmetry& symmetry)
{
    const std::optional<std::uint8_t> owner = ink.owner;
    for (const Cell cell : cells) {
        // The original comes last, so that it wins on an axis.
        for (int copy = symmetry.count() - 1; copy >= 0; --copy) {
            if (owner)
                ink.owner = static_cast<std::uint8_t>(symmetry.seatIn(copy, *owner));
            const Cell image = symmetry.copies()[copy](cell);
            painted.set(image, ink.over(old.at(image)));
        }
    }
}

Patch paintTiles(std::string scenario, std::vector<Cell> cells, Ink ink, Symmetry symmetry)
{
    const Message other = ink.level ? Message::tr("Paint levels") : Message::tr("Paint owners");
    return {ink.type ? Message::tr("Paint tiles") : other, [scenario = std::move(scenario), cells = std::move(cells),
                                                            ink, symmetry = std::move(symmetry)](Project& project) {
                ProjectScenario& edited = project.editScenario(scenario);
                const int before = edited.tiles.size();
                layInk(edited.tiles, edited.tiles, cells, ink, symmetry);
                if (edited.tiles.size() > before)
                    checkMapSize(edited.grid, edited.tiles);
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
