#include "base/error.h"
#include "edit/copies.h"
#include "edit/happenings.h"
#include "edit/lane_edits.h"
#include "edit/part_edits.h"
#include "edit/piece_edits.h"
#include "edit/tile_carrier.h"
#include "model/limits.h"

#include <cmath>

namespace hexwright {
namespace {

/// Which cells are copied, and which are copied onto.
class SymmetricRoles {
public:
    /// Where the part holds a cell and its copy too, the one nearer the part's middle is the original.
    SymmetricRoles(GridKind grid, const std::vector<Cell>& part, const Symmetry& symmetry)
    {
        Point middle;
        TileMap chosen;
        for (const Cell cell : part) {
            const Point centre = centreOf(Tiling(grid), cell);
            const auto share = static_cast<double>(part.size());
            middle = {middle.x + centre.x / share, middle.y + centre.y / share};
            chosen.set(cell, plainTile);
        }
        const auto rank = [&](Cell cell) {
            constexpr double grain = 1000; // so that rounding errors decide no tie
            const Point centre = centreOf(Tiling(grid), cell);
            return std::pair(std::llround(grain * std::hypot(centre.x - middle.x, centre.y - middle.y)), cell);
        };
        for (const Cell cell : part) {
            const auto beats = [&](const Isometry& way) {
                return chosen.contains(way(cell)) && rank(way(cell)) < rank(cell);
            };
            if (std::ranges::none_of(symmetry.copies(), beats))
                m_originals.push_back(cell);
        }
        m_covered = symmetry.spread(m_originals);
    }

    [[nodiscard]] const std::vector<Cell>& originals() const { return m_originals; }
    [[nodiscard]] bool isOriginal(Cell cell) const { return std::ranges::binary_search(m_originals, cell); }
    [[nodiscard]] bool isCovered(Cell cell) const { return std::ranges::binary_search(m_covered, cell); }
    [[nodiscard]] bool isTarget(Cell cell) const { return isCovered(cell) && !isOriginal(cell); }

private:
    std::vector<Cell> m_originals;
    std::vector<Cell> m_covered;
};

/// Whether a copy takes the cell to a gap within the originals' rectangle on screen. Such a gap is repeated too.
class GapFinder {
public:
    GapFinder(Tiling tiling, const std::vector<Cell>& originals, const Symmetry& symmetry)
        : m_tiling(tiling), m_symmetry(symmetry)
    {
        for (const Cell cell : originals)
            m_frame.include(screenCell(tiling, cell));
    }

    template <typename IsGap>
    [[nodiscard]] bool faces(Cell cell, const IsGap& isGap) const
    {
        return std::ranges::any_of(m_symmetry.copies(), [&](const Isometry& way) {
            return m_frame.contains(screenCell(m_tiling, way(cell))) && isGap(way(cell));
        });
    }

private:
    Tiling m_tiling;
    const Symmetry& m_symmetry;
    CellBox m_frame;
};

/// Returns the cells that lost their tile.
std::vector<Cell> repeatTiles(const ScenarioBody& before, ScenarioBody& scenario, const SymmetricRoles& roles,
                              const Symmetry& symmetry)
{
    for (int copy = 1; copy < symmetry.count(); ++copy) {
        const TileCarrier carrier(before, scenario, symmetry.copies()[copy]);
        for (const Cell cell : roles.originals()) {
            if (isFirstImage(symmetry, copy, cell))
                carrier.carry(cell, symmetry.seatIn(copy, before.tiles.at(cell).owner));
        }
    }
    const GapFinder gaps(before.tiling(), roles.originals(), symmetry);
    std::vector<Cell> emptied;
    before.tiles.forEach([&](Cell cell, Tile /*tile*/) {
        if (gaps.faces(cell, [&](Cell image) { return !before.tiles.contains(image); }) && !roles.isCovered(cell))
            emptied.push_back(cell);
    });
    for (const Cell cell : emptied)
        scenario.tiles.set(cell, {});
    checkMapSize(scenario.grid, scenario.tiles);
    return emptied;
}

/// Once the tiles are done. It leaves what decorates them alone.
void repeatScenery(const ScenarioBody& before, ScenarioBody& scenario, const MapPart& part, const Symmetry& symmetry)
{
    if (before.layers.empty())
        return;
    const SymmetricRoles roles(before.grid, part.scenery, symmetry);
    const GapFinder gaps(before.tiling(), cellsOf(before, {.tiles = part.tiles, .scenery = part.scenery}), symmetry);
    const auto isBlank = [&](Cell cell) { return !before.tiles.contains(cell) && !isDecorated(before, cell); };
    for (const Cell cell : sceneryOf(scenario)) {
        if (roles.isCovered(cell) ? roles.isTarget(cell) : gaps.faces(cell, isBlank))
            clearDecoration(scenario, cell);
    }
    for (int copy = 1; copy < symmetry.count(); ++copy) {
        const TileCarrier carrier(before, scenario, symmetry.copies()[copy]);
        for (const Cell cell : roles.originals()) {
            if (isFirstImage(symmetry, copy, cell) && !scenario.tiles.contains(symmetry.copies()[copy](cell)))
                carrier.carryDecoration(cell);
        }
    }
    checkMapAndLayerSizes(scenario);
}

bool touches(GridKind grid, const std::vector<Cell>& cells, const std::vector<Cell>& sorted)
{
    const auto held = [&](Cell cell) { return std::ranges::binary_search(sorted, cell); };
    return std::ranges::any_of(cells, [&](Cell cell) {
        return held(cell) || std::ranges::any_of(directions(grid), [&](Cell step) { return held(cell + step); });
    });
}

/// One that runs on into a copy is cut off at the part's border, and goes on as its own copy.
template <typename Region>
void continueAsItsCopy(Region& region, const SymmetricRoles& roles, const Symmetry& symmetry)
{
    std::vector<Cell> own = sortedCells(region.hexes);
    if (std::erase_if(own, [&](Cell cell) { return roles.isTarget(cell); }) == 0)
        return;
    std::vector<Cell> whole = own;
    for (const Isometry& way : symmetry.copies()) {
        if (const std::vector<Cell> image = transformed(own, way); touches(way.grid, image, own))
            whole.insert(whole.end(), image.begin(), image.end());
    }
    if (whole = sortedCells(std::move(whole)); whole == sortedCells(region.hexes))
        return;
    region.hexes = std::move(whole);
    if constexpr (std::is_same_v<Region, Lane>)
        region.waypoints.clear();
}

/// Returns those that lay wholly on the copies and are no longer wanted, last first.
template <typename Region>
std::set<int, std::greater<>> repeatRegions(std::vector<Region>& regions, const std::vector<int>& selected,
                                            const SymmetricRoles& roles, const Symmetry& symmetry, Tiling tiling)
{
    std::vector<int> originals;
    std::set<int, std::greater<>> spare;
    for (int index = 0; index < std::ssize(regions); ++index) {
        const std::vector<Cell>& hexes = regions[index].hexes;
        if (std::ranges::any_of(hexes, [&](Cell cell) { return roles.isOriginal(cell); })) {
            continueAsItsCopy(regions[index], roles, symmetry);
            originals.push_back(index);
        } else if (!hexes.empty() && std::ranges::all_of(hexes, [&](Cell cell) { return roles.isTarget(cell); })) {
            spare.insert(index);
        } else if (!hexes.empty() && std::ranges::binary_search(selected, index)) {
            originals.push_back(index);
        }
    }
    for (const int index : originals) {
        for (int copy = 1; copy < symmetry.count(); ++copy) {
            const Isometry& way = symmetry.copies()[copy];
            Region image = transformed(regions[index], way, tiling);
            const std::vector<Cell> cells = sortedCells(image.hexes);
            const auto heir =
                std::ranges::find_if(spare, [&](int old) { return touches(way.grid, regions[old].hexes, cells); });
            if (const auto twin = twinOf(regions, regions[index], way)) {
                if (spare.erase(*twin) > 0 && sortedCells(regions[*twin].hexes) != cells) {
                    image.name = regions[*twin].name;
                    regions[*twin] = std::move(image);
                }
            } else if (heir != spare.end()) {
                image.name = regions[*heir].name;
                regions[*heir] = std::move(image);
                spare.erase(heir);
            } else {
                addCopy(regions, std::move(image));
            }
        }
    }
    return spare;
}

/// A piece that gives way hands its name to a copy of its kind, the nearest pairs first. Other copies get free names.
void nameCopies(const ScenarioBody& scenario, std::vector<Piece>& copies, std::vector<Piece> replaced)
{
    std::erase_if(replaced, [](const Piece& old) { return old.name.empty(); });
    std::vector<std::tuple<int, std::size_t, std::size_t>> pairs;
    for (std::size_t old = 0; old < replaced.size(); ++old) {
        for (std::size_t copy = 0; copy < copies.size(); ++copy) {
            if (replaced[old].kind == copies[copy].kind)
                pairs.emplace_back(distance(scenario.grid, replaced[old].at, copies[copy].at), old, copy);
        }
    }
    std::ranges::sort(pairs);
    NameSet taken = namesIn(scenario.pieces, &Piece::name);
    std::set<std::size_t> heirs;
    for (const auto& [away, old, copy] : pairs) {
        if (!replaced[old].name.empty() && heirs.insert(copy).second) {
            copies[copy].name = std::exchange(replaced[old].name, {});
            taken.insert(copies[copy].name);
        }
    }
    for (std::size_t copy = 0; copy < copies.size(); ++copy) {
        if (!heirs.contains(copy))
            copies[copy].name = *taken.insert(nameForCopy(taken, copies[copy].name)).first;
    }
}

/// Whether several starts are all of one team. Then so are their copies.
bool playsAsOneTeam(const ScenarioBody& scenario)
{
    std::vector<int> teams;
    std::ranges::transform(scenario.piecesOf(PieceKind::Start), std::back_inserter(teams), &Piece::teamOrSeat);
    return teams.size() > 1 && std::ranges::count(teams, teams.front()) == std::ssize(teams);
}

/// Returns the names of the originals.
NameSet repeatPieces(ScenarioBody& scenario, const std::vector<int>& selected, const SymmetricRoles& roles,
                     const Symmetry& symmetry)
{
    const bool oneTeam = playsAsOneTeam(scenario);
    const SymmetricRoles loose(scenario.grid, cellsOf(scenario, {.pieces = selected}), symmetry);

    std::vector<Piece> originals;
    std::vector<Piece> replaced;
    std::erase_if(scenario.pieces, [&](const Piece& piece) {
        const SymmetricRoles& deciding = roles.isCovered(piece.at) ? roles : loose;
        if (deciding.isOriginal(piece.at))
            originals.push_back(piece);
        if (deciding.isTarget(piece.at))
            replaced.push_back(piece);
        return deciding.isTarget(piece.at);
    });
    std::vector<Piece> copies;
    for (const Piece& piece : originals) {
        for (int copy = 1; copy < symmetry.count(); ++copy) {
            if (!isFirstImage(symmetry, copy, piece.at))
                continue;
            copies.push_back(symmetricCopy(scenario, piece, symmetry, copy));
            if (oneTeam && piece.kind == PieceKind::Start)
                copies.back().team = piece.teamOrSeat();
        }
    }
    nameCopies(scenario, copies, std::move(replaced));
    for (Piece& copy : copies)
        addCopy(scenario, std::move(copy));
    return namesIn(originals, &Piece::name);
}

/// Once all is repeated: the tiles, named pieces and areas that were copied.
MapPart originalPlaces(const ScenarioBody& scenario, const SymmetricRoles& roles, const NameSet& pieces,
                       const NameSet& selectedAreas)
{
    MapPart part{.tiles = roles.originals()};
    for (int index = 0; index < std::ssize(scenario.pieces); ++index) {
        if (pieces.contains(scenario.pieces[index].name))
            part.pieces.push_back(index);
    }
    for (int index = 0; index < std::ssize(scenario.areas); ++index) {
        const Area& area = scenario.areas[index];
        const bool isCopy = std::ranges::all_of(area.hexes, [&](Cell cell) { return roles.isTarget(cell); });
        if (std::ranges::any_of(area.hexes, [&](Cell cell) { return roles.isOriginal(cell); }) ||
            (!isCopy && selectedAreas.contains(area.name)))
            part.areas.push_back(index);
    }
    return part;
}

} // namespace

Patch makeSymmetric(std::string scenario, MapPart part, Symmetry symmetry)
{
    return {Message::tr("Make symmetric"),
            [scenario = std::move(scenario), part = std::move(part), symmetry = std::move(symmetry)](Project& project) {
                if (symmetry.count() == 1)
                    throw Error(Message::tr("choose a symmetry first"));
                ProjectScenario& edited = project.editScenario(scenario);
                const SymmetricRoles roles(edited.grid, part.tiles, symmetry);
                const ScenarioBody before = tilesAndLayersOf(edited);
                const std::set<NamedThing> places = placeNamesOf(edited);
                const NameSet areas = namesIn(part.areas, [&](int area) { return edited.areas[area].name; });
                const std::vector<Cell> emptied = repeatTiles(before, edited, roles, symmetry);
                eraseIndices(edited.areas, repeatRegions(edited.areas, part.areas, roles, symmetry, before.tiling()));
                for (const int lane : repeatRegions(edited.lanes, part.lanes, roles, symmetry, before.tiling()))
                    deleteLane(scenario, lane).change(project);
                const NameSet pieces = repeatPieces(project.editScenario(scenario), part.pieces, roles, symmetry);
                eraseCells(scenario, emptied, ErasedLayer::All).change(project);
                ProjectScenario& repeated = project.editScenario(scenario);
                repeatScenery(before, repeated, part, symmetry);
                dropOrphans(repeated, places);
                if (!repeated.waves.empty() || !repeated.triggers.empty())
                    repeatHappenings(repeated, originalPlaces(repeated, roles, pieces, areas), symmetry);
            }};
}

} // namespace hexwright
