#include "rules/board/turn_match.h"

namespace hexwright::board {

void TurnMatch::advance(EventSink* sink)
{
    if (m_begun || m_outcome.over())
        return;
    m_begun = true;
    // The designer's board may be decided before anyone has moved.
    if (++m_round == 1)
        endIfDecided(sink);
}

bool TurnMatch::apply(const Action& action, EventSink* sink)
{
    const bool resigns = resignVerb.isOf(action);
    Refusal refusal = m_begun && action.seat == m_mover ? Refusal::None : Refusal::NotYourTurn;
    if (refusal == Refusal::None && !resigns)
        refusal = judge(action);
    if (refusal != Refusal::None) {
        if (sink != nullptr)
            sink->record(refusalEvent(action, refusal));
        return false;
    }
    if (resigns) {
        if (sink != nullptr)
            sink->record(eventOf(EventType::Resign, m_mover));
        end(rivalOf(m_mover), sink);
        return true;
    }
    play(action, sink);
    countMoves(1);
    endIfDecided(sink);
    return true;
}

std::uint64_t TurnMatch::hash() const
{
    Hasher hasher;
    hasher.add((m_outcome.winners << 8U) + (static_cast<unsigned>(m_outcome.result) << 4U) + (m_begun ? 4 : 0) +
               m_mover);
    hashBoard(hasher);
    return hasher.value();
}

void TurnMatch::countMoves(int moves)
{
    m_round += moves - 1;
    m_begun = false;
    m_mover = moves % 2 == 0 ? m_mover : rivalOf(m_mover);
}

void TurnMatch::endIfDecided(EventSink* sink)
{
    if (const std::optional<int> winner = decidedWinner())
        end(*winner, sink);
}

void TurnMatch::end(int winner, EventSink* sink)
{
    m_begun = false;
    m_outcome = winner == nobody ? Outcome{Result::Draw, 0, m_round} : Outcome{Result::Win, 1U << winner, m_round};
    if (sink != nullptr)
        sink->record(endEvent(m_outcome));
}

BoardView TurnMatch::viewWithoutPieces() const
{
    BoardView view = viewOf(m_layout->scenario);
    view.sketch = {};
    view.tokens.clear();
    view.seats = {{.seat = 1, .team = 1, .role = "first"}, {.seat = 2, .team = 2, .role = "second"}};
    return view;
}

} // namespace hexwright::board
