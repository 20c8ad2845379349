#include "rules/frontline/ground.h"

#include "base/error.h"

#include <queue>

namespace hexwright::frontline {

Ground::Ground(const ScenarioBody& scenario)
    : box(scenario.tiles.bounds()), stride(box.width() + 2), steps{-stride, 1, stride, -1}
{
    for (int r = box.min.r - 1; r <= box.max.r + 1; ++r) {
        for (int q = box.min.q - 1; q <= box.max.q + 1; ++q) {
            const TileBehaviour tile = scenario.behaviourAt({q, r});
            squares.push_back({{q, r}, tile.blocksWalking ? 0 : std::max<int>(tile.moveCost, 1), -1, tile.blocksSight});
            hasScreens = hasScreens || tile.blocksSight;
        }
    }
    for (const int seat : {1, 2}) {
        const auto start = std::ranges::find_if(
            scenario.pieces, [&](const Piece& piece) { return piece.kind == PieceKind::Start && piece.seat == seat; });
        if (start == scenario.pieces.end() || !box.contains(start->at))
            throw Error(Message::tr("seat %1 needs a start, which is its headquarters").arg(seat));
        headquarters.at(sideOf(seat)) = indexOf(start->at);
        squares[indexOf(start->at)].cost = 0;
    }
    for (int index = 0; index < size(); ++index) {
        Square& square = squares[index];
        if (square.cost == 0 || !scenario.behaviourAt(square.cell).objective)
            continue;
        const int owner = scenario.tiles.at(square.cell).owner;
        square.ore = static_cast<int>(ore.size());
        ore.push_back(index);
        oreOwners.push_back(owner <= 2 ? owner : 0);
    }
}

bool Ground::sees(int from, int to) const
{
    if (!hasScreens || distance(from, to) <= 1)
        return true;
    const Cell apart = squares[to].cell - squares[from].cell;
    const auto seesPast = [&](int step) { return !squares[from + step].blocksSight && sees(from + step, to); };
    return (apart.q != 0 && seesPast(apart.q > 0 ? 1 : -1)) ||
           (apart.r != 0 && seesPast(apart.r > 0 ? stride : -stride));
}

std::vector<int> Ground::walksTo(std::span<const int> goals) const
{
    using Reached = std::pair<int, int>;
    std::vector<int> walks(squares.size(), unreachable);
    std::priority_queue<Reached, std::vector<Reached>, std::greater<>> open;
    for (const int goal : goals) {
        walks[goal] = 0;
        open.emplace(0, goal);
    }
    while (!open.empty()) {
        const auto [walk, square] = open.top();
        open.pop();
        if (walk > walks[square])
            continue;
        const int longer = walk + std::max(squares[square].cost, 1);
        for (const int step : steps) {
            if (squares[square + step].cost > 0 && longer < walks[square + step]) {
                walks[square + step] = longer;
                open.emplace(longer, square + step);
            }
        }
    }
    return walks;
}

} // namespace hexwright::frontline
