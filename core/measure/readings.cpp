#include "measure/readings.h"

#include "measure/fairness.h"

namespace hexwright {
namespace {

/// `figureAt(Cell, Tile)` is negative where there is nothing to show.
template <typename FigureAt>
MapReading readTiles(const TileMap& tiles, MapReading::Scale scale, FigureAt figureAt)
{
    MapReading reading(tiles.bounds(), scale);
    tiles.forEach([&](Cell cell, Tile tile) {
        if (const int figure = figureAt(cell, tile); figure >= 0)
            reading.set(cell, figure);
    });
    return reading;
}

MapReading readDistances(const ScenarioBody& scenario, int seat)
{
    const CellTable<int> walks = walksFromStarts(scenario, seat);
    return readTiles(scenario.tiles, MapReading::Scale::Rising, [&](Cell cell, Tile /*tile*/) { return walks[cell]; });
}

MapReading readAreas(const ScenarioBody& scenario)
{
    const Fairness fairness = measureFairness(scenario);
    return readTiles(scenario.tiles, MapReading::Scale::Seats, [&](Cell cell, Tile /*tile*/) {
        return fairness.nearestSeat[cell] == 0 ? MapReading::none : fairness.nearestSeat[cell];
    });
}

} // namespace

Message titleOf(Overlay overlay)
{
    switch (overlay) {
    case Overlay::Distance: return Message::tr("Distance");
    case Overlay::Areas: return Message::tr("Seats’ areas");
    case Overlay::Chokes: return Message::tr("Choke points");
    case Overlay::Levels: return Message::tr("Tile levels");
    case Overlay::None: break;
    }
    return Message::tr("No overlay");
}

Message meaningOf(Overlay overlay, int seat)
{
    switch (overlay) {
    case Overlay::Distance:
        return seat == 0 ? Message::tr("Cost of the walk from the nearest start")
                         : Message::tr("Cost of the walk from seat %1").arg(seat);
    case Overlay::Areas: return Message::tr("The seat with the cheapest walk");
    case Overlay::Chokes: return Message::tr("Width of a gap with no short way round");
    case Overlay::Levels: return Message::tr("The tile’s level");
    case Overlay::None: break;
    }
    return {};
}

MapReading readingOf(const ScenarioBody& scenario, Overlay overlay, int seat)
{
    switch (overlay) {
    case Overlay::Distance: return readDistances(scenario, seat);
    case Overlay::Areas: return readAreas(scenario);
    case Overlay::Chokes: return chokePoints(WalkMap(scenario));
    case Overlay::Levels:
        return readTiles(scenario.tiles, MapReading::Scale::Rising, [&](Cell cell, Tile tile) {
            return scenario.hasGround(cell) ? tile.level : MapReading::none;
        });
    case Overlay::None: break;
    }
    return {CellBox(), MapReading::Scale::Rising};
}

} // namespace hexwright
