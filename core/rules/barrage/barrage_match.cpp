#include "rules/barrage/barrage_match.h"

namespace hexwright::barrage {

using namespace board;

template <typename Visit>
void BarrageMatch::forEachReached(Cell from, Cell left, Visit visit) const
{
    constexpr auto lines = std::to_array<Cell>({{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}});
    for (const Cell step : lines) {
        for (Cell cell = from + step; at(cell) == Occupant::Nothing || cell == left; cell = cell + step)
            visit(cell);
    }
}

template <typename Visit>
void BarrageMatch::forEachMove(int seat, Visit visit) const
{
    anyHolding(pieceOf(seat), [&](Cell from) {
        forEachReached(from, from, [&](Cell to) { visit(from, to); });
        return false;
    });
}

bool BarrageMatch::reaches(Cell from, Cell left, Cell to) const
{
    bool reached = false;
    forEachReached(from, left, [&](Cell cell) { reached = reached || cell == to; });
    return reached;
}

int BarrageMatch::movesOf(int seat) const
{
    int moves = 0;
    forEachMove(seat, [&](Cell /*from*/, Cell /*to*/) { ++moves; });
    return moves;
}

void BarrageMatch::addLegalActions(int seat, std::vector<Action>& actions) const
{
    forEachMove(seat, [&](Cell from, Cell to) {
        forEachReached(to, from, [&](Cell shot) {
            actions.push_back(actionOf(volleyVerb, seat, from, to, layout().indexOf(shot)));
        });
    });
}

Action BarrageMatch::anyMoveAndShot(Random& random) const
{
    Action action;
    int skipped = random.below(movesOf(mover()));
    forEachMove(mover(), [&](Cell from, Cell to) {
        if (skipped-- == 0)
            action = actionOf(volleyVerb, mover(), from, to);
    });
    int shots = 0;
    forEachReached(action.at, action.by, [&](Cell shot) {
        if (random.below(++shots) == 0)
            action.extra = layout().indexOf(shot);
    });
    return action;
}

Refusal BarrageMatch::judge(const Action& action) const
{
    if (!volleyVerb.isOf(action))
        return moveVerb.isOf(action) ? noFreeShot : Refusal::NoSuchAction;
    if (at(action.by) != pieceOf(mover()))
        return Refusal::NoOwnPiece;
    if (!reaches(action.by, action.by, action.at))
        return noFreeLine;
    const bool onBoard = action.extra >= 0 && action.extra < layout().size();
    return onBoard && reaches(action.at, action.by, layout().cells[action.extra]) ? Refusal::None : noFreeShot;
}

void BarrageMatch::play(const Action& action, EventSink* sink)
{
    const Cell shot = layout().cells[action.extra];
    movePiece(action.by, action.at, sink);
    block(shot);
    if (sink != nullptr)
        sink->record(eventOf(BarrageEvent::Shot, mover(), action.at, shot));
}

std::optional<int> BarrageMatch::decidedWinner() const
{
    // A piece that can move can always shoot back where it stood.
    return movesOf(mover()) > 0 ? std::nullopt : std::optional(rivalOf(mover()));
}

} // namespace hexwright::barrage
