#include "rules/citadel/citadel_match.h"

namespace hexwright::citadel {

using board::Refusal;

void showClimbers(BoardView& view, int levels)
{
    for (Token& token : view.tokens) {
        if (token.kind != TokenKind::Pawn)
            continue;
        token.kind = TokenKind::Figure;
        token.emblem = "citadel-climber";
        token.title = [] { return Message::tr("Climber"); };
    }
    showHeights(view, levels);
}

Action CitadelMatch::actionOf(int seat, const Turn& turn) const
{
    return board::actionOf(verbs[static_cast<int>(turn.work)], seat, m_tower.cellOf(turn.from), m_tower.cellOf(turn.to),
                           turn.work == Work::None ? 0 : layout().indexOf(m_tower.cellOf(turn.target)));
}

Turn CitadelMatch::turnOf(const Action& action) const
{
    Turn turn{m_tower.spotOf(action.by), m_tower.spotOf(action.at)};
    for (const Work work : {Work::Raise, Work::Undermine}) {
        if (verbs[static_cast<int>(work)].isOf(action))
            turn.work = work;
    }
    if (turn.work != Work::None && action.extra >= 0 && action.extra < layout().size())
        turn.target = m_tower.spotOf(layout().cells[action.extra]);
    return turn;
}

BoardView CitadelMatch::view() const
{
    BoardView view = viewWithoutPieces();
    for (const Cell cell : layout().cells) {
        if (Tile tile = view.tiles.at(cell); m_tower.holds(m_tower.spotOf(cell)) != board::Occupant::Blocked) {
            tile.level = static_cast<std::uint8_t>(m_tower.level(m_tower.spotOf(cell)));
            view.tiles.set(cell, tile);
        }
    }
    for (SeatView& seat : view.seats) {
        seat.counters = {{"mines", m_tower.minesOf(seat.seat)}};
        for (const int spot : m_tower.climbersOf(seat.seat)) {
            const int id = static_cast<int>(view.tokens.size());
            view.tokens.push_back({.kind = TokenKind::Pawn, .at = m_tower.cellOf(spot), .id = id, .seat = seat.seat});
        }
    }
    showClimbers(view, m_tower.settings().levels);
    return view;
}

void CitadelMatch::addLegalActions(int seat, std::vector<Action>& actions) const
{
    for (const int from : m_tower.climbersOf(seat)) {
        m_tower.anyTurnOf(seat, from, [&](const Turn& turn) {
            actions.push_back(actionOf(seat, turn));
            return false;
        });
    }
}

Refusal CitadelMatch::judge(const Action& action) const
{
    if (std::ranges::count(verbs, action.verb, &board::Verb::code) == 0)
        return Refusal::NoSuchAction;
    const auto [from, to, work, target] = turnOf(action);
    if (m_tower.holds(from) != board::pieceOf(mover()))
        return Refusal::NoOwnPiece;
    if (m_tower.holds(to) == board::Occupant::Blocked)
        return Refusal::NoCell;
    if (!m_tower.touch(from, to))
        return notBeside;
    if (!m_tower.canStep(from, to))
        return m_tower.isFree(to) ? tooSteep : Refusal::Occupied;
    if (m_tower.isTop(to))
        return work == Work::None ? Refusal::None : workOnTop;
    if (work == Work::None)
        return workIsDue;
    if (m_tower.touch(to, target) && m_tower.workAt(mover(), from, to, target) == work)
        return Refusal::None;
    return work == Work::Raise ? cannotRaise : cannotUndermine;
}

void CitadelMatch::play(const Action& action, EventSink* sink)
{
    const Turn turn = turnOf(action);
    m_tower.play(mover(), turn);
    if (sink == nullptr)
        return;
    const auto record = [&](CitadelEvent type, int spot) {
        Event event = board::eventOf(type, mover(), action.at, m_tower.cellOf(spot));
        event.detail = m_tower.level(spot);
        if (type == CitadelEvent::Undermine)
            event.object.seat = static_cast<std::uint8_t>(board::rivalOf(mover()));
        sink->record(event);
    };
    sink->record(board::eventOf(board::EventType::Move, mover(), action.by, action.at));
    switch (turn.work) {
    case Work::None: record(CitadelEvent::Summit, turn.to); break;
    case Work::Raise: record(CitadelEvent::Raise, turn.target); break;
    case Work::Undermine:
        record(CitadelEvent::Undermine, turn.target);
        record(CitadelEvent::Rubble, turn.to);
        break;
    }
}

std::optional<int> CitadelMatch::decidedWinner() const
{
    const int rival = board::rivalOf(mover());
    const bool rivalOnTop = m_tower.heightOf(rival) == m_tower.settings().levels;
    // Only a designer can have put the mover there.
    if (m_tower.heightOf(mover()) == m_tower.settings().levels)
        return rivalOnTop ? nobody : mover();
    const auto canPlay = [&](int from) { return m_tower.canPlay(mover(), from); };
    if (rivalOnTop || std::ranges::none_of(m_tower.climbersOf(mover()), canPlay))
        return rival;
    return std::nullopt;
}

} // namespace hexwright::citadel
