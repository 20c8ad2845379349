#include "measure/fairness.h"

namespace hexwright {
namespace {

/// Someone who sets out from a cell, or has come to it.
struct Walker {
    Cell at;
    int party = 0;
};

/// The ticks of the first two parties to come to a cell.
struct Arrivals {
    int party = 0; ///< the first
    int first = WalkMap::unreachable;
    int second = WalkMap::unreachable;

    /// False if this arrival is not one of the two, so far.
    bool note(int comer, int ticks)
    {
        if (first == WalkMap::unreachable || ticks < first) {
            if (std::exchange(party, comer) != comer)
                second = first;
            first = ticks;
            return true;
        }
        if (comer == party || (second != WalkMap::unreachable && second <= ticks))
            return false;
        second = ticks;
        return true;
    }
};

/// A step is paid for where it ends, so a walk to the walkers' cells need not cost what the walk from them does.
enum class Heading { Away, Towards };

/// Walkers come to blocked cells too, since a start may lie on a spawner, but only those who set out there leave them.
CellTable<Arrivals> walkOut(const WalkMap& map, const std::vector<Walker>& walkers, Heading heading)
{
    CellTable<Arrivals> arrivals(map.box());
    WalkMap::Queue<Walker> queue(map);
    for (const Walker& walker : walkers) {
        arrivals[walker.at].note(walker.party, 0);
        queue.add(0, walker);
    }
    const auto ways = directions(map.grid());
    queue.drain([&](int ticks, const Walker& walker) {
        if (const Arrivals& here = arrivals[walker.at];
            ticks != (here.party == walker.party ? here.first : here.second))
            return;
        for (const Cell way : ways) {
            const Cell cell = walker.at + way;
            const int total = ticks + (heading == Heading::Away ? map.ticksOfStep(walker.at, cell)
                                                                : map.ticksOfStep(cell, walker.at));
            if (arrivals.covers(cell) && arrivals[cell].note(walker.party, total) && map.isOpen(cell))
                queue.add(total, {cell, walker.party});
        }
    });
    return arrivals;
}

std::vector<SeatStanding> seatsOnTheMap(const ScenarioBody& scenario)
{
    std::vector<SeatStanding> seats;
    for (const Piece& piece : scenario.pieces) {
        if (piece.kind == PieceKind::Start && piece.seat != wildSeat && scenario.tiles.contains(piece.at) &&
            std::ranges::count(seats, piece.seat, &SeatStanding::seat) == 0)
            seats.push_back({piece.seat, piece.teamOrSeat(), piece.at});
    }
    std::ranges::sort(seats, {}, &SeatStanding::seat);
    return seats;
}

std::vector<Walker> walkersFromPieces(const ScenarioBody& scenario, PieceKind kind)
{
    std::vector<Walker> walkers;
    for (const Piece& piece : scenario.pieces) {
        if (piece.kind == kind && scenario.tiles.contains(piece.at))
            walkers.push_back({piece.at});
    }
    return walkers;
}

void measureWalks(const WalkMap& map, std::vector<SeatStanding>& seats, Landmark landmark,
                  const std::vector<Walker>& from)
{
    if (from.empty())
        return;
    const CellTable<Arrivals> arrivals = walkOut(map, from, Heading::Towards);
    for (SeatStanding& seat : seats) {
        // A seat's own team is at its start before any enemy.
        const Arrivals& there = arrivals[seat.start];
        const int ticks = landmark == Landmark::Enemy ? there.second : there.first;
        if (ticks != WalkMap::unreachable)
            seat.walks[static_cast<int>(landmark)] = map.costOf(ticks);
    }
}

} // namespace

Fairness measureFairness(const ScenarioBody& scenario)
{
    const WalkMap map(scenario);
    Fairness fairness{seatsOnTheMap(scenario), CellTable<std::uint8_t>(map.box())};
    std::vector<SeatStanding>& seats = fairness.seats;
    if (seats.empty())
        return fairness;

    std::vector<Walker> bySeat;
    std::vector<Walker> byTeam;
    for (int index = 0; index < std::ssize(seats); ++index) {
        bySeat.push_back({seats[index].start, index});
        byTeam.push_back({seats[index].start, seats[index].team});
    }
    const CellTable<Arrivals> arrivals = walkOut(map, bySeat, Heading::Away);
    std::vector<Walker> fromNexus;
    scenario.tiles.forEach([&](Cell cell, Tile tile) {
        if (behaviourOf(scenario.tileTypes, tile.type).objective)
            fromNexus.push_back({cell});
        // Where nobody arrives, the two are equal as well.
        if (const Arrivals& there = arrivals[cell]; map.isOpen(cell) && there.first != there.second) {
            SeatStanding& nearest = seats[there.party];
            ++nearest.tiles;
            nearest.levels += tile.level;
            fairness.nearestSeat[cell] = static_cast<std::uint8_t>(nearest.seat);
        }
    });
    measureWalks(map, seats, Landmark::Enemy, byTeam);
    measureWalks(map, seats, Landmark::Synthesizer, walkersFromPieces(scenario, PieceKind::Synthesizer));
    measureWalks(map, seats, Landmark::Breeder, walkersFromPieces(scenario, PieceKind::Breeder));
    measureWalks(map, seats, Landmark::Nexus, fromNexus);
    return fairness;
}

CellTable<int> walksFromStarts(const ScenarioBody& scenario, int seat)
{
    const WalkMap map(scenario);
    const std::vector<SeatStanding> seats = seatsOnTheMap(scenario);
    const bool all = std::ranges::count(seats, seat, &SeatStanding::seat) == 0;
    std::vector<Walker> walkers;
    for (const SeatStanding& standing : seats) {
        if (all || standing.seat == seat)
            walkers.push_back({standing.start});
    }
    const CellTable<Arrivals> arrivals = walkOut(map, walkers, Heading::Away);
    CellTable<int> walks(map.box(), WalkMap::unreachable);
    scenario.tiles.forEach([&](Cell cell, Tile /*tile*/) {
        if (map.isOpen(cell))
            walks[cell] = map.costOf(arrivals[cell].first);
    });
    return walks;
}

} // namespace hexwright
