#include "balance/explain/map_symmetry.h"

#include "edit/copies.h"
#include "edit/tile_carrier.h"
#include "edit/tile_edits.h"
#include "links/needs.h"
#include "model/game_type.h"

namespace hexwright::balance {
namespace {

MapImages imagesUnder(const Scenario& scenario, const Symmetry& symmetry)
{
    MapImages images;
    for (int copy = 1; copy < symmetry.count(); ++copy) {
        Likeness& image = images.emplace_back(Likeness{symmetry.copies()[copy]});
        for (int seat = 1; seat <= scenario.rules->fixedSeats; ++seat)
            image.seats[seat] = symmetricCopy(scenario, {.seat = seat}, symmetry, copy).seat;
        for (const Piece& start : scenario.piecesOf(PieceKind::Start)) {
            if (const Piece* twin = nearestStart(scenario, image.motion(start.at)))
                image.seats[start.seat] = twin->seat;
        }
    }
    return images;
}

Point middleOfTiles(const Scenario& scenario)
{
    Point middle;
    scenario.tiles.forEach([&, tiles = scenario.tiles.size()](Cell cell, Tile /*tile*/) {
        const Point centre = centreOf(Tiling(scenario.grid), cell);
        middle = {middle.x + centre.x / tiles, middle.y + centre.y / tiles};
    });
    return middle;
}

/// That of the tiles, and that of the starts, which tiles on one side alone do not move.
std::vector<Point> middlesOf(const Scenario& scenario)
{
    std::vector middles{middleOfTiles(scenario)};
    Point sum;
    int starts = 0;
    for (const Piece& start : scenario.piecesOf(PieceKind::Start)) {
        const Point centre = centreOf(Tiling(scenario.grid), start.at);
        sum = {sum.x + centre.x, sum.y + centre.y};
        ++starts;
    }
    if (starts > 1)
        middles.push_back({sum.x / starts, sum.y / starts});
    return middles;
}

/// Those of fewer copies come first, and turns before mirrors.
std::vector<MapImages> symmetriesRound(const Scenario& scenario, Point middle)
{
    using enum SymmetryKind;
    const auto circle = static_cast<int>(directions(scenario.grid).size());
    std::vector<MapImages> all;
    for (const SymmetryKind kind : {Turn2, Mirror, Turn3, Turn4, TwoMirrors, Turn6}) {
        const int axes = kind == Mirror || kind == TwoMirrors ? circle : 1;
        for (int axis = 0; axis < axes && gridAllows(scenario.grid, kind); ++axis)
            all.push_back(imagesUnder(scenario, Symmetry(Tiling(scenario.grid), kind, middle, axis)));
    }
    return all;
}

Tile tileIn(const Likeness& image, Tile tile)
{
    tile.owner = static_cast<std::uint8_t>(image.seatFor(tile.owner));
    return tile;
}

/// Gives tiles as the rules see them. To those, grass and sand are both plain tiles, unless something names one.
class PlayedTiles {
public:
    explicit PlayedTiles(const Scenario& scenario) : m_tiles(scenario.tiles), m_types(allTileTypes(scenario.tileTypes))
    {
        m_types.insert(m_types.begin(), noTile);
        const auto named = scenario.tileTypes.empty() ? std::vector<NamedThing>() : thingsNamedBy(scenario);
        for (TileTypeIndex number = firstCustomType; const TileType& type : scenario.tileTypes) {
            if (behaviourOf(scenario.tileTypes, number) == specOf(type.behavesAs).behaviour &&
                std::ranges::count(named, NamedThing(ReferenceKind::TileType, type.id)) == 0)
                m_types[number] = typeIndexOf(type.behavesAs);
            ++number;
        }
    }

    [[nodiscard]] Tile at(Cell cell) const
    {
        const Tile tile = m_tiles.at(cell);
        return {m_types[tile.type], tile.level, tile.owner};
    }

private:
    const TileMap& m_tiles;
    std::vector<TileTypeIndex> m_types;
};

/// What lacks a twin. A spawn point counts only through its waves.
struct Oddities {
    std::vector<int> pieces;
    std::vector<int> waves;
    std::vector<Cell> tiles;

    [[nodiscard]] std::size_t count() const { return pieces.size() + waves.size() + tiles.size(); }
};

/// It stops looking once there are `enough`.
Oddities odditiesOf(const Scenario& scenario, std::span<const Likeness> images, std::size_t enough)
{
    const TwinFinder twins(scenario);
    Oddities odd;
    const auto lacks = [&](const auto& hasTwin) {
        return odd.count() < enough && !std::ranges::all_of(images, hasTwin);
    };
    for (int index = 0; index < std::ssize(scenario.pieces); ++index) {
        if (scenario.pieces[index].kind != PieceKind::Spawn &&
            lacks([&](const Likeness& image) { return twins.piece(index, image).has_value(); }))
            odd.pieces.push_back(index);
    }
    for (int index = 0; index < std::ssize(scenario.waves); ++index) {
        if (lacks([&](const Likeness& image) { return twins.wave(index, image).has_value(); }))
            odd.waves.push_back(index);
    }
    const PlayedTiles played(scenario);
    scenario.tiles.forEach([&](Cell cell, Tile /*tile*/) {
        if (lacks(
                [&](const Likeness& image) { return played.at(image.motion(cell)) == tileIn(image, played.at(cell)); }))
            odd.tiles.push_back(cell);
    });
    return odd;
}

bool reachEverySide(const Scenario& scenario, const MapImages& images)
{
    const std::map<int, std::set<int>> teams = teamsOf(scenario);
    return teams.size() > 1 && std::ranges::all_of(teams | std::views::drop(1), [&](const auto& team) {
               const int first = *teams.begin()->second.begin();
               return std::ranges::any_of(
                   images, [&](const Likeness& image) { return team.second.contains(image.seatFor(first)); });
           });
}

/// How many steps the starts land from others in all. Nothing unless each has one of its own, and team-mates stay so.
std::optional<int> stepsOffStarts(const Scenario& scenario, const MapImages& images)
{
    int steps = 0;
    for (const Likeness& image : images) {
        std::map<int, int> teams;
        std::set<int> taken;
        for (const Piece& start : scenario.piecesOf(PieceKind::Start)) {
            const Piece* const twin = nearestStart(scenario, image.motion(start.at));
            if (twin == nullptr || !taken.insert(twin->seat).second ||
                teams.emplace(start.teamOrSeat(), twin->teamOrSeat()).first->second != twin->teamOrSeat())
                return std::nullopt;
            steps += distance(scenario.grid, image.motion(start.at), twin->at);
        }
    }
    return steps;
}

/// The twin of the lane, which is added if there is none.
std::string laneIn(Scenario& scenario, const std::string& name, const Isometry& way)
{
    const auto lane = std::ranges::find(scenario.lanes, name, &Lane::name);
    if (name.empty() || lane == scenario.lanes.end())
        return name;
    const std::optional<int> twin = twinOf(scenario.lanes, *lane, way);
    const int index = twin ? *twin : addCopy(scenario.lanes, transformed(*lane, way, scenario.tiling()));
    return scenario.lanes[index].name;
}

/// Returns its name.
std::string givePieceATwin(Scenario& scenario, int index, const Likeness& image)
{
    if (const std::optional<int> twin = TwinFinder(scenario).piece(index, image))
        return scenario.pieces[*twin].name;
    Piece twin = transformed(scenario.pieces[index], image.motion);
    twin.seat = image.seatFor(twin.seat);
    twin.lane = laneIn(scenario, twin.lane, image.motion);
    return addCopy(scenario, std::move(twin)).name;
}

void giveWaveATwin(Scenario& scenario, int index, const Likeness& image)
{
    const std::optional<int> point = TwinFinder(scenario).pointOf(index);
    if (!point || TwinFinder(scenario).wave(index, image))
        return;
    Wave twin = scenario.waves[index];
    twin.point = givePieceATwin(scenario, *point, image);
    twin.lane = laneIn(scenario, twin.lane, image.motion);
    scenario.waves.push_back(std::move(twin));
}

} // namespace

MapImages symmetriesOf(const Scenario& scenario)
{
    MapImages exact;
    std::vector<Isometry> tried;
    for (const MapImages& images : symmetriesRound(scenario, middleOfTiles(scenario))) {
        for (const Likeness& image : images) {
            if (std::ranges::count(tried, image.motion) > 0)
                continue;
            tried.push_back(image.motion);
            if (odditiesOf(scenario, {&image, 1}, 1).count() == 0)
                exact.push_back(image);
        }
    }
    return exact;
}

MapImages nearestSymmetryOf(const Scenario& scenario)
{
    MapImages nearest;
    constexpr std::size_t mostOdd = 1000;
    // The oddities, and then the steps.
    std::pair<std::size_t, int> least(std::min<std::size_t>(scenario.tiles.size() / 2, mostOdd), 0);
    for (const Point middle : middlesOf(scenario)) {
        for (MapImages& images : symmetriesRound(scenario, middle)) {
            const std::optional<int> steps = stepsOffStarts(scenario, images);
            if (!steps || !reachEverySide(scenario, images) || least == std::pair<std::size_t, int>())
                continue;
            if (const std::pair breaks(odditiesOf(scenario, images, least.first + 1).count(), *steps); breaks < least) {
                least = breaks;
                nearest = std::move(images);
            }
        }
    }
    return nearest;
}

bool isSameForEverySide(const Scenario& scenario)
{
    const MapImages images = symmetriesOf(scenario);
    const auto hasItsLike = [&](const Piece& start, const Likeness& image) {
        const Piece* twin = nearestStart(scenario, image.motion(start.at));
        return twin != nullptr &&
               std::tie(start.card, start.rad, start.loadout) == std::tie(twin->card, twin->rad, twin->loadout);
    };
    return reachEverySide(scenario, images) &&
           std::ranges::all_of(scenario.piecesOf(PieceKind::Start), [&](const Piece& start) {
               return std::ranges::all_of(images, std::bind_front(hasItsLike, std::cref(start)));
           });
}

std::vector<Thing> oddThingsOf(const Scenario& scenario, const MapImages& images)
{
    const Oddities odd = odditiesOf(scenario, images, SIZE_MAX);
    const TwinFinder twins(scenario);
    std::vector<Thing> things;
    for (const int index : odd.pieces) {
        const Piece& piece = scenario.pieces[index];
        things.push_back(
            {piece.kind == PieceKind::Start ? ThingKind::Start : ThingKind::Piece, piece.card, {piece.at}, {index}});
    }
    for (const int index : odd.waves) {
        if (const std::optional<int> point = twins.pointOf(index))
            things.push_back({ThingKind::Wave, scenario.waves[index].point, {scenario.pieces[*point].at}, {index}});
    }
    const PlayedTiles played(scenario);
    std::map<std::pair<TileTypeIndex, int>, std::vector<Cell>> patches;
    for (const Cell cell : odd.tiles) {
        const Piece* start = nearestStart(scenario, cell);
        if (const Tile tile = scenario.tiles.at(cell); played.at(cell) != plainTile)
            patches[{tile.type, start == nullptr ? 0 : start->seat}].push_back(cell);
    }
    for (auto& [sort, cells] : patches)
        things.push_back(
            {ThingKind::Terrain, std::string(tileTypeId(scenario.tileTypes, sort.first)), std::move(cells)});
    return things;
}

const Piece* nearestStart(const ScenarioBody& scenario, Cell cell)
{
    const Piece* nearest = nullptr;
    int least = 0;
    bool tied = false;
    for (const Piece& start : scenario.piecesOf(PieceKind::Start)) {
        const int steps = distance(scenario.grid, cell, start.at);
        if (nearest == nullptr || steps < least) {
            nearest = &start;
            least = steps;
            tied = false;
        } else if (steps == least && start.teamOrSeat() != nearest->teamOrSeat()) {
            tied = true;
        }
    }
    return tied ? nullptr : nearest;
}

TwinFinder::TwinFinder(const Scenario& scenario) : m_scenario(scenario)
{
    for (int index = 0; const Piece& piece : scenario.pieces) {
        if (piece.kind == PieceKind::Spawn)
            m_points.emplace(piece.name, index);
        m_pieces.emplace(piece.at, index++);
    }
    for (int index = 0; const Wave& wave : scenario.waves)
        m_waves.emplace(wave.point, index++);
}

std::optional<int> TwinFinder::piece(int index, const Likeness& image) const
{
    const Piece& own = m_scenario.pieces[index];
    for (auto [each, end] = m_pieces.equal_range(image.motion(own.at)); each != end; ++each) {
        const Piece& other = m_scenario.pieces[each->second];
        const bool alike = other.card == own.card && other.count == own.count && other.flipped == own.flipped &&
                           other.seat == image.seatFor(own.seat);
        if (other.kind == own.kind && (alike || own.kind == PieceKind::Start))
            return each->second;
    }
    return std::nullopt;
}

std::optional<int> TwinFinder::wave(int index, const Likeness& image) const
{
    const std::optional<int> from = pointOf(index);
    const std::optional<int> point = from ? piece(*from, image) : std::nullopt;
    if (!point)
        return std::nullopt;
    const auto what = [](const Wave& wave) {
        return std::tie(wave.round, wave.every, wave.card, wave.count, wave.until, wave.grows);
    };
    for (auto [each, end] = m_waves.equal_range(m_scenario.pieces[*point].name); each != end; ++each) {
        if (what(m_scenario.waves[each->second]) == what(m_scenario.waves[index]))
            return each->second;
    }
    return std::nullopt;
}

std::optional<int> TwinFinder::pointOf(int wave) const
{
    const auto found = m_points.find(m_scenario.waves[wave].point);
    return found == m_points.end() ? std::nullopt : std::optional(found->second);
}

void giveTwins(Scenario& scenario, const Thing& thing, const MapImages& images)
{
    for (const Likeness& image : images) {
        if (thing.kind == ThingKind::Terrain) {
            const TileMap before = scenario.tiles;
            for (const Cell cell : thing.at)
                copyTile(before, cell, scenario.tiles, image.motion(cell), tileIn(image, before.at(cell)));
            keepLooks(before, scenario);
            continue;
        }
        for (const int index : thing.places) {
            if (thing.kind == ThingKind::Wave)
                giveWaveATwin(scenario, index, image);
            else
                givePieceATwin(scenario, index, image);
        }
    }
}

} // namespace hexwright::balance
