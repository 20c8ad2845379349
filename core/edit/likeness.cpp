#include "edit/likeness.h"

#include "edit/copies.h"
#include "links/needs.h"
#include "model/game_type.h"

namespace hexwright {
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

/// It leaves out those that are there already.
void addSymmetriesRound(const Scenario& scenario, Point middle, std::vector<MapImages>& all)
{
    using enum SymmetryKind;
    const auto circle = static_cast<int>(directions(scenario.grid).size());
    for (const SymmetryKind kind : {Turn2, Mirror, Turn3, Turn4, TwoMirrors, Turn6}) {
        const int axes = kind == Mirror || kind == TwoMirrors ? circle : 1;
        for (int axis = 0; axis < axes && gridAllows(scenario.grid, kind); ++axis) {
            const Symmetry symmetry(Tiling(scenario.grid), kind, middle, axis);
            const auto isSame = [&](const MapImages& known) {
                return std::ssize(known) + 1 == symmetry.count() &&
                       std::ranges::all_of(known, [&](const Likeness& image) {
                           return std::ranges::count(symmetry.copies(), image.motion) > 0;
                       });
            };
            if (std::ranges::none_of(all, isSame))
                all.push_back(imagesUnder(scenario, symmetry));
        }
    }
}

} // namespace

std::vector<MapImages> symmetriesRoundTiles(const Scenario& scenario)
{
    std::vector<MapImages> all;
    addSymmetriesRound(scenario, middleOfTiles(scenario), all);
    return all;
}

std::vector<MapImages> conceivableSymmetries(const Scenario& scenario)
{
    std::vector<MapImages> all = symmetriesRoundTiles(scenario);
    Point sum;
    int starts = 0;
    for (const Piece& start : scenario.piecesOf(PieceKind::Start)) {
        const Point centre = centreOf(Tiling(scenario.grid), start.at);
        sum = {sum.x + centre.x, sum.y + centre.y};
        ++starts;
    }
    if (starts > 1)
        addSymmetriesRound(scenario, {sum.x / starts, sum.y / starts}, all);
    return all;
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

PlayedTiles::PlayedTiles(const Scenario& scenario) : m_tiles(scenario.tiles), m_types(allTileTypes(scenario.tileTypes))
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

} // namespace hexwright
