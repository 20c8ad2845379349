#include "rules/breach/breach_match.h"

#include "rules/breach/forward.h"

namespace hexwright::breach {

using namespace board;

BreachMatch::BreachMatch(const Layout& layout) : CopyableMatch(layout), m_forward(forwardOfSeatOne(layout.scenario)) {}

template <typename Visit>
bool BreachMatch::anyStep(Visit visit) const
{
    return anyHolding(pieceOf(mover()), [&](Cell from) {
        for (int aside = -1; aside <= 1; ++aside) {
            const Cell to = from + Cell{aside, forwardOf(mover())};
            const bool open = at(to) == Occupant::Nothing || (aside != 0 && at(to) == pieceOf(rivalOf(mover())));
            if (open && visit(actionOf(moveVerb, mover(), from, to)))
                return true;
        }
        return false;
    });
}

void BreachMatch::addLegalActions(int /*seat*/, std::vector<Action>& actions) const
{
    anyStep([&](const Action& step) {
        actions.push_back(step);
        return false;
    });
}

Action BreachMatch::urgentStep(Random& random) const
{
    const int lastStand = farRowOf(rivalOf(mover())) + forwardOf(mover());
    BestOf<Action> best(random);
    anyStep([&](const Action& step) {
        const bool saves = step.at.r == lastStand && at(step.at) != Occupant::Nothing;
        best.offer(step, (step.at.r == farRowOf(mover()) ? 2 : 0) + (saves ? 1 : 0));
        return false;
    });
    return best.item().value_or(actionOf(resignVerb, mover()));
}

Refusal BreachMatch::judge(const Action& action) const
{
    if (!moveVerb.isOf(action))
        return Refusal::NoSuchAction;
    if (at(action.by) != pieceOf(mover()))
        return Refusal::NoOwnPiece;
    const Occupant target = at(action.at);
    if (target == Occupant::Blocked)
        return Refusal::NoCell;
    const Cell step = action.at - action.by;
    if (step.r != forwardOf(mover()) || std::abs(step.q) > 1)
        return notForward;
    if (target == pieceOf(mover()))
        return Refusal::Occupied;
    return target != Occupant::Nothing && step.q == 0 ? noStraightCapture : Refusal::None;
}

void BreachMatch::play(const Action& action, EventSink* sink)
{
    const bool captures = at(action.at) != Occupant::Nothing;
    movePiece(action.by, action.at, sink);
    if (captures && sink != nullptr) {
        Event loss = eventOf(BreachEvent::Capture, rivalOf(mover()), action.at, action.at);
        loss.object.seat = action.seat;
        loss.amount = 1;
        sink->record(loss);
    }
}

std::optional<int> BreachMatch::decidedWinner() const
{
    for (const int seat : {mover(), rivalOf(mover())}) {
        for (int q = layout().box.min.q; q <= layout().box.max.q; ++q) {
            if (at({q, farRowOf(seat)}) == pieceOf(seat))
                return seat;
        }
    }
    return anyStep([](const Action& /*step*/) { return true; }) ? std::nullopt : std::optional(rivalOf(mover()));
}

} // namespace hexwright::breach
