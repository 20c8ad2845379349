#include "edit/part_edits.h"

#include "base/error.h"
#include "edit/copies.h"
#include "edit/happenings.h"
#include "edit/lane_edits.h"
#include "edit/lane_taking.h"
#include "edit/piece_edits.h"
#include "edit/tile_carrier.h"
#include "grid/footprints.h"
#include "links/effect_lists.h"

namespace hexwright {
namespace {

void layDown(ScenarioBody& scenario, const ScenarioBody& before, const MapPart& part, const Isometry& way)
{
    const TileCarrier carrier(before, scenario, way);
    for (const Cell cell : part.tiles)
        carrier.carry(cell, before.tiles.at(cell).owner);
    for (const Cell cell : part.scenery)
        carrier.carryDecoration(cell);
    for (const int piece : part.pieces)
        scenario.pieces[piece] = transformed(scenario.pieces[piece], way);
    for (const int lane : part.lanes)
        scenario.lanes[lane] = transformed(scenario.lanes[lane], way, scenario.tiling());
    for (const int area : part.areas)
        scenario.areas[area] = transformed(scenario.areas[area], way, scenario.tiling());
}

/// A lock belongs to its tile, and goes with it.
void dropLocksWithoutTile(ScenarioBody& scenario)
{
    std::erase_if(scenario.locked, [&](Cell cell) { return !scenario.tiles.contains(cell); });
}

void liftGround(ScenarioBody& scenario, const MapPart& part)
{
    for (const Cell cell : part.tiles) {
        scenario.tiles.set(cell, {});
        clearDecoration(scenario, cell);
    }
    for (const Cell cell : part.scenery)
        clearDecoration(scenario, cell);
}

/// When every tile has gone the same way, the map as a whole has, with its hidden layers and its place in its source.
void followWholeMap(ScenarioBody& scenario, Cell shift)
{
    if (!scenario.source.format.empty())
        scenario.source.shift = scenario.source.shift + shift;
    for (DecorationLayer& layer : scenario.layers) {
        if (!layer.visible)
            std::exchange(layer.tiles, {}).forEach([&](Cell cell, Tile tile) { layer.tiles.set(cell + shift, tile); });
    }
}

/// The hexes that triggers name go with the tiles.
void moveNamedHexes(ScenarioBody& scenario, const std::vector<MapPart>& parts, const Isometry& way,
                    const Symmetry& symmetry)
{
    if (scenario.triggers.empty())
        return;
    std::vector<PlaceTest> holds;
    holds.reserve(parts.size());
    for (const MapPart& part : parts)
        holds.push_back(placesOn(scenario, part));
    const auto moved = [&](Cell cell) {
        const auto holder = std::ranges::find_if(holds, [&](const PlaceTest& test) { return test(cell); });
        return holder == holds.end() ? cell
                                     : symmetry.motionOfCopy(static_cast<int>(holder - holds.begin()), way)(cell);
    };
    for (Trigger& trigger : scenario.triggers)
        relocate(trigger, {.hex = moved});
}

void moveParts(ScenarioBody& scenario, const std::vector<MapPart>& parts, const Isometry& way, const Symmetry& symmetry)
{
    const ScenarioBody before = tilesAndLayersOf(scenario);
    moveNamedHexes(scenario, parts, way, symmetry);
    for (const MapPart& part : parts)
        liftGround(scenario, part);
    const std::vector<Cell> wasLocked = scenario.locked;
    dropLocksWithoutTile(scenario);
    for (int copy = symmetry.count() - 1; copy >= 0; --copy) {
        const Isometry itsWay = symmetry.motionOfCopy(copy, way);
        layDown(scenario, before, parts[copy], itsWay);
        for (const Cell cell : wasLocked) {
            if (std::ranges::binary_search(parts[copy].tiles, cell))
                scenario.locked.push_back(itsWay(cell));
        }
    }
    scenario.locked = sortedCells(std::move(scenario.locked));
    const MapPart& moved = parts.front();
    if (!way.flipped && way.turns == 0 && !moved.tiles.empty() && std::ssize(moved.tiles) == before.tiles.size())
        followWholeMap(scenario, way.shift);
    if (!moved.tiles.empty() || !moved.scenery.empty())
        checkMapAndLayerSizes(scenario);
    for (const MapPart& part : parts) {
        for (const int index : part.pieces) {
            if (const auto cause = whyNotPlace(scenario, scenario.pieces[index].kind, scenario.pieces[index].at, index))
                throw Error(*cause);
        }
    }
}

Message moveTitle(const MapPart& part, const Isometry& way)
{
    if (way.flipped)
        return Message::tr("Flip the selection");
    if (way.turns != 0)
        return Message::tr("Rotate the selection");
    return part.size() == 1 && !part.pieces.empty() ? Message::tr("Move a piece") : Message::tr("Move the selection");
}

/// The cells on which the layer has something, sorted. Tiles are left out.
std::vector<Cell> cellsIn(const ScenarioBody& scenario, ErasedLayer layer)
{
    MapPart things = allButTiles(scenario);
    if (layer == ErasedLayer::Pieces)
        things = {.pieces = things.pieces};
    else if (layer == ErasedLayer::Lanes)
        things = {.lanes = things.lanes};
    else if (layer == ErasedLayer::Areas)
        things = {.areas = things.areas};
    return cellsOf(scenario, things);
}

void eraseFromLayer(Project& project, const std::string& scenario, const std::vector<Cell>& cells, ErasedLayer layer)
{
    ProjectScenario& edited = project.editScenario(scenario);
    const auto erased = [&](Cell cell) { return std::ranges::binary_search(cells, cell); };
    const bool all = layer == ErasedLayer::All;
    const std::set<NamedThing> places = placeNamesOf(edited);
    if (all || layer == ErasedLayer::Tiles) {
        const TileMap before = edited.tiles;
        for (const Cell cell : cells) {
            edited.tiles.set(cell, {});
            if (all)
                clearDecoration(edited, cell);
        }
        keepLooks(before, edited);
        dropLocksWithoutTile(edited);
    }
    if (all || layer == ErasedLayer::Areas) {
        for (auto area = edited.areas.begin(); area != edited.areas.end();)
            area = std::erase_if(area->hexes, erased) > 0 && area->hexes.empty() ? edited.areas.erase(area) : area + 1;
    }
    if (all)
        std::erase_if(edited.pieces, [&](const Piece& piece) { return erased(piece.at); });
    if (layer == ErasedLayer::Pieces) {
        std::vector<int> pieces(cells.size());
        std::ranges::transform(cells, pieces.begin(), [&](Cell cell) { return piecesAt(edited, cell).front(); });
        eraseIndices(edited.pieces, pieces);
    }
    dropOrphans(edited, places);
    if (all || layer == ErasedLayer::Lanes)
        eraseLaneCells(scenario, cells).change(project);
}

} // namespace

Patch movePart(std::string scenario, MapPart part, Isometry way, Symmetry symmetry)
{
    Message title = moveTitle(part, way);
    return {std::move(title), [scenario = std::move(scenario), part = std::move(part), way,
                               symmetry = std::move(symmetry)](Project& project) {
                ProjectScenario& edited = project.editScenario(scenario);
                const LaneTaking taking(edited);
                moveParts(edited, twinParts(edited, part, symmetry), way, symmetry);
                taking.finish(edited);
            }};
}

Patch turnFacings(std::string scenario, std::vector<int> pieces, int turns, Symmetry symmetry)
{
    return {Message::tr("Rotate a facing"), [scenario = std::move(scenario), pieces = std::move(pieces), turns,
                                             symmetry = std::move(symmetry)](Project& project) {
                ProjectScenario& edited = project.editScenario(scenario);
                const std::vector<MapPart> parts = twinParts(edited, {.pieces = pieces}, symmetry);
                for (int copy = 0; copy < symmetry.count(); ++copy) {
                    const Isometry turn = symmetry.motionOfCopy(copy, {edited.grid, false, turns});
                    for (const int index : parts[copy].pieces) {
                        Piece& piece = edited.pieces[index];
                        piece = transformed(piece, turn.shiftedToSend(piece.at, piece.at));
                    }
                }
            }};
}

Patch deletePart(std::string scenario, MapPart part, Symmetry symmetry)
{
    return {Message::tr("Delete the selection"),
            [scenario = std::move(scenario), part = std::move(part), symmetry = std::move(symmetry)](Project& project) {
                ProjectScenario& edited = project.editScenario(scenario);
                const MapPart doomed = withTwins(edited, part, symmetry);
                liftGround(edited, doomed);
                dropLocksWithoutTile(edited);
                const std::set<NamedThing> places = placeNamesOf(edited);
                eraseIndices(edited.areas, doomed.areas);
                eraseIndices(edited.pieces, doomed.pieces);
                dropOrphans(edited, places);
                for (const int lane : std::views::reverse(doomed.lanes))
                    deleteLane(scenario, lane).change(project);
            }};
}

Patch cutPart(std::string scenario, MapPart part, Symmetry symmetry)
{
    return {Message::tr("Cut"),
            [scenario = std::move(scenario), part = std::move(part), symmetry = std::move(symmetry)](Project& project) {
                ProjectScenario& edited = project.editScenario(scenario);
                if (!hexesNamedBy(edited.triggers).empty()) {
                    for (const MapPart& twins : twinParts(edited, part, symmetry))
                        setHappenings(edited, withoutPlaces(happeningsOf(edited), placesOn(edited, twins)));
                }
                deletePart(scenario, part, symmetry).change(project);
            }};
}

std::vector<Cell> erasableCells(const ScenarioBody& scenario, std::vector<Cell> cells, ErasedLayer layer)
{
    const std::vector<Cell> occupied = cellsIn(scenario, layer);
    std::erase_if(cells, [&](Cell cell) {
        const bool isOccupied = std::ranges::binary_search(occupied, cell);
        if (layer == ErasedLayer::Tiles)
            return isOccupied || !scenario.tiles.contains(cell);
        return !isOccupied &&
               (layer != ErasedLayer::All || (!scenario.tiles.contains(cell) && !isDecorated(scenario, cell)));
    });
    return cells;
}

Patch eraseCells(std::string scenario, std::vector<Cell> cells, ErasedLayer layer)
{
    const std::array titles{Message::tr("Erase pieces"), Message::tr("Erase lanes"), Message::tr("Erase areas"),
                            Message::tr("Erase tiles"), Message::tr("Erase everything")};
    return {titles[static_cast<std::size_t>(layer)],
            [scenario = std::move(scenario), cells = std::move(cells), layer](Project& project) {
                eraseFromLayer(project, scenario, erasableCells(project.editScenario(scenario), cells, layer), layer);
            }};
}

} // namespace hexwright
