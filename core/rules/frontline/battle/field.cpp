#include "rules/frontline/battle/field.h"

#include "rules/board/board_game.h"

#include <numeric>

namespace hexwright::frontline::battle {
namespace {

Scenario withinLimits(const Scenario& scenario)
{
    for (const auto& cause :
         {board::wrongSizeOf(scenario), tooManyTroopsOf(scenario, 1), tooManyTroopsOf(scenario, 2)}) {
        if (cause)
            throw Error(*cause);
    }
    return scenario;
}

/// Of the squares, the one with the least cost(square).
template <typename Cost>
int leastOf(const Battlefield& field, int seat, const std::vector<int>& squares, Cost cost)
{
    return std::ranges::min(
        squares, {}, [&](int square) { return std::pair(cost(square), field.rankOf(seat, field.cellOf(square))); });
}

Mine mineAround(const Battlefield& field, int first, std::vector<bool>& found)
{
    const Ground& ground = field.ground;
    Mine mine{.squares = {first}, .firstOwner = ground.oreOwners[ground[first].ore]};
    found[first] = true;
    Cell sum;
    for (int index = 0; index < mine.size(); ++index) {
        const int square = mine.squares[index];
        sum = sum + field.cellOf(square) - field.cellOf(first);
        if (ground.oreOwners[ground[square].ore] != mine.firstOwner)
            mine.firstOwner = 0;
        for (const int step : ground.steps) {
            if (ground[square + step].ore >= 0 && !found[square + step]) {
                found[square + step] = true;
                mine.squares.push_back(square + step);
            }
        }
    }
    for (const int seat : {1, 2}) {
        mine.middle[sideOf(seat)] = leastOf(field, seat, mine.squares, [&](int square) {
            const Cell apart = (field.cellOf(square) - field.cellOf(first)) * mine.size() - sum;
            return std::abs(apart.q) + std::abs(apart.r);
        });
    }
    return mine;
}

void findMines(Battlefield& field)
{
    std::vector<bool> found(field.ground.size());
    for (const int square : field.ground.ore) {
        if (!found[square])
            field.mines.push_back(mineAround(field, square, found));
    }
    constexpr Cell corner{mineRadius, mineRadius};
    for (int index = 0; index < std::ssize(field.mines); ++index) {
        for (const int square : field.mines[index].squares) {
            const Cell ore = field.cellOf(square);
            forEachCellIn({ore - corner, ore + corner}, [&](Cell cell) {
                std::vector<int>& near = field.minesAt[field.ground.indexOf(cell)];
                if (isWithin(cell, ore, mineRadius) && (near.empty() || near.back() != index))
                    near.push_back(index);
            });
        }
    }
}

} // namespace

Battlefield::Battlefield(const Scenario& source)
    : Definition(withinLimits(source)), battle(battleOptions().read(source.options)), ways(ground),
      minesAt(ground.size())
{
    headquarters.range = 2;
    headquarters.stats.attack = battle.headquartersAttack;
    headquarters.stats.reload = 10;
    for (const int seat : {1, 2}) {
        for (const int hand : {0, 1}) {
            std::array<int, 8>& order = directions[sideOf(seat)][hand];
            std::iota(order.begin(), order.end(), 0);
            std::ranges::sort(order, {}, [&](int direction) {
                const auto [ahead, aside] = rankOf(seat, Ways::compass[direction]);
                return std::tuple(direction % 2, ahead, hand == 0 ? aside : -aside, direction);
            });
        }
    }
    // A unit's age settles ties within its side, so the order of the pieces must not.
    std::ranges::sort(posted, {},
                      [&](const Posted& unit) { return std::pair(unit.seat, rankOf(unit.seat, cellOf(unit.square))); });
    findMines(*this);
}

std::pair<int, int> Battlefield::rankOf(int seat, Cell offset) const
{
    const Cell ahead = cellOf(homeOf(rivalOf(seat))) - cellOf(homeOf(seat));
    return {-offset.q * ahead.q - offset.r * ahead.r, offset.q * ahead.r - offset.r * ahead.q};
}

bool Battlefield::hasClearShot(Cell from, Cell to) const
{
    const int steps = std::max(std::abs(to.q - from.q), std::abs(to.r - from.r));
    const auto isClear = [&](Cell start, Cell apart) {
        for (int step = 1; step < steps; ++step) {
            const auto part = [&](int whole) {
                return (2 * whole * step + (whole < 0 ? -steps : steps)) / (2 * steps);
            };
            if (ground[ground.indexOf(start + Cell{part(apart.q), part(apart.r)})].blocksSight)
                return false;
        }
        return true;
    };
    // The two lines differ where one runs between squares, and whoever can be shot must be able to shoot back.
    return !ground.hasScreens || isClear(from, to - from) || isClear(to, from - to);
}

int Battlefield::goalNear(int seat, int from, int wanted) const
{
    const bool isPlace = ground[wanted].cost > 0 || wanted == homeOf(1) || wanted == homeOf(2);
    if (isPlace && ways.to(wanted)[from] != Ways::noWay)
        return wanted;
    const Way way = ways.to(from);
    std::vector<int> reached;
    for (int square = 0; square < ground.size(); ++square) {
        if (way[square] != Ways::noWay)
            reached.push_back(square);
    }
    return leastOf(*this, seat, reached, [&](int square) { return squaredDistance(cellOf(square), cellOf(wanted)); });
}

std::vector<Cell> Battlefield::route(int seat, int from, int goal) const
{
    const Way way = ways.to(goal);
    std::vector<Cell> cells;
    for (int square = from; square != none;) {
        cells.push_back(cellOf(square));
        int next = none;
        int shortest = Ways::noWay;
        for (const int direction : directionsFor(seat)) {
            const int to = ways.neighbour(square, direction);
            if (ways.canStep(square, direction) && way[to] < way[square] &&
                way[to] + ways.lengthOf(square, direction) < shortest) {
                shortest = way[to] + ways.lengthOf(square, direction);
                next = to;
            }
        }
        square = next;
    }
    if (cells.back() != cellOf(goal))
        cells.push_back(cellOf(goal));
    return cells;
}

std::optional<Message> tooManyTroopsOf(const ScenarioBody& scenario, int seat)
{
    const auto troops = std::ranges::count(scenario.piecesOf(PieceKind::Unit), seat, &Piece::seat);
    if (troops <= troopLimit)
        return std::nullopt;
    return Message::tr("seat %1 begins with %2 troops, and a battle allows %3").arg(seat).arg(troops).arg(troopLimit);
}

} // namespace hexwright::frontline::battle
