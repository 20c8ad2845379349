#include "balance/explain/map_symmetry.h"

#include "edit/copies.h"
#include "edit/tile_carrier.h"
#include "edit/tile_edits.h"

namespace hexwright::balance {
namespace {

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
        if (lacks([&](const Likeness& image) { return played.hasTwin(cell, image); }))
            odd.tiles.push_back(cell);
    });
    return odd;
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
    for (const MapImages& images : symmetriesRoundTiles(scenario)) {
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
    for (MapImages& images : conceivableSymmetries(scenario)) {
        const std::optional<int> steps = stepsOffStarts(scenario, images);
        if (!steps || !reachEverySide(scenario, images) || least == std::pair<std::size_t, int>())
            continue;
        if (const std::pair breaks(odditiesOf(scenario, images, least.first + 1).count(), *steps); breaks < least) {
            least = breaks;
            nearest = std::move(images);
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
                copyTile(before, cell, scenario.tiles, image.motion(cell), image.tileFor(before.at(cell)));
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
