#include "rules/citadel/presenter.h"

#include "rules/citadel/citadel_match.h"
#include "sim/objectives.h"

namespace hexwright::citadel {

Message goalOf(const Settings& settings)
{
    return Message::tr("Be the first to step onto level %1. A side that has no turn to play loses.")
        .arg(settings.levels);
}

std::vector<RuleEntry> turnRulesOf(const Settings& settings)
{
    RuleSection turn;
    turn.add(Message::tr("Step"),
             Message::tr("Step with one climber to a free cell beside it, also diagonally. It may go up by %1 at "
                         "most, and down by any number of levels.")
                 .arg(settings.climb));
    turn.add(Message::tr("Raise"),
             Message::tr("Then raise a free cell beside that climber by one level. The cell may be at most %1 above "
                         "the climber’s own, and none rises past the top.")
                 .arg(settings.reach));
    turn.addIf(settings.mines > 0, Message::tr("Undermine"),
               Message::tr("Or spend one of your mines to undermine a rival beside it who stands at least %1 above "
                           "it. The rival sinks one level, and your climber rises one on the rubble. Mines for the "
                           "whole game: %2.")
                   .arg(settings.mineLead)
                   .arg(settings.mines));
    return turn.entries;
}

Message CitadelPresenter::narrate(const Event& event) const
{
    const int seat = event.subject.seat;
    const std::string at = cellText(event.at);
    if (event.type == CitadelEvent::Raise)
        return Message::tr("Seat %1 raises %2 to level %3").arg(seat).arg(at).arg(event.detail);
    if (event.type == CitadelEvent::Undermine)
        return Message::tr("Seat %1 undermines the climber at %2, who sinks to level %3")
            .arg(seat)
            .arg(at)
            .arg(event.detail);
    if (event.type == CitadelEvent::Rubble)
        return Message::tr("The rubble lifts the climber at %1 to level %2").arg(at).arg(event.detail);
    if (event.type == CitadelEvent::Summit)
        return Message::tr("Seat %1 stands on the top").arg(seat);
    return refusalText(event);
}

Message CitadelPresenter::refusalText(const Event& event) const
{
    using board::isRefusal;
    const std::string at = cellText(event.at);
    if (isRefusal(event, notBeside))
        return Message::tr("A climber steps to a cell beside it");
    if (isRefusal(event, tooSteep))
        return Message::tr("The cell at %1 is too high: a step goes up by %2 at most").arg(at).arg(m_settings.climb);
    if (isRefusal(event, workIsDue))
        return Message::tr("After a step to %1, the climber must be able to raise or undermine").arg(at);
    if (isRefusal(event, workOnTop))
        return Message::tr("A step onto the top ends the game, so nothing follows it");
    if (isRefusal(event, cannotRaise))
        return Message::tr("Only a free cell beside %1 can be raised, if it is at most %2 higher and below the top")
            .arg(at)
            .arg(m_settings.reach);
    if (isRefusal(event, cannotUndermine))
        return Message::tr("Undermining takes a mine, and a rival beside %1 who stands at least %2 higher")
            .arg(at)
            .arg(m_settings.mineLead);
    return BoardPresenter::narrate(event);
}

std::vector<Message> CitadelPresenter::primer() const
{
    std::vector<Message> paragraphs;
    for (const RuleEntry& entry : turnRulesOf(m_settings))
        paragraphs.push_back(entry.text);
    return paragraphs;
}

std::vector<Objective> CitadelPresenter::objectives(const Match& match) const
{
    const int top = m_settings.levels;
    Objective climb{Objective::Kind::Win, Message::tr("Be the first to step onto level %1").arg(top)};
    for (const int seat : {1, 2}) {
        const int level = CitadelMatch::of(match).tower().heightOf(seat);
        climb.gauges.push_back({Message::tr("Level %1 of %2").arg(level).arg(top), level, top, seatBit(seat)});
    }
    return {climb, Objective{Objective::Kind::Loss, Message::tr("You have no turn to play")}};
}

std::vector<Standing> CitadelPresenter::standings(const Match& match) const
{
    const Tower& tower = CitadelMatch::of(match).tower();
    std::vector<Standing> rows;
    for (const int seat : {1, 2}) {
        rows.push_back({Message::tr("Seat %1").arg(seat), Message::tr("Mines: %1").arg(tower.minesOf(seat))});
    }
    return rows;
}

TurnWords CitadelPresenter::turnWords(const Match& match, int seat, std::optional<Cell> chosen) const
{
    const Tower& tower = CitadelMatch::of(match).tower();
    const int rival = board::rivalOf(seat);
    const bool threatened = std::ranges::any_of(tower.climbersOf(rival), [&](int from) {
        return tower.anyTurnOf(rival, from, [](const Turn& turn) { return turn.work == Work::None; });
    });
    return {(chosen ? Message::tr("Seat %1: step, then raise or undermine") : Message::tr("Seat %1: choose a climber"))
                .arg(seat),
            (threatened ? Message::tr("Mines: %1 · Your rival is one step from the top") : Message::tr("Mines: %1"))
                .arg(tower.minesOf(seat))};
}

ActionInfo CitadelPresenter::info(const Match& match, const Action& action) const
{
    const CitadelMatch& game = CitadelMatch::of(match);
    const Turn turn = game.turnOf(action);
    if (turn.work == Work::None)
        return {.title = Message::tr("Step onto the top, and win"), .label = Message::tr("Win")};
    const bool raises = turn.work == Work::Raise;
    const Cell target = game.tower().cellOf(turn.target);
    return {.title = (raises ? Message::tr("Step to %1, and raise %2") : Message::tr("Step to %1, and undermine %2"))
                         .arg(cellText(action.at))
                         .arg(cellText(target)),
            .hostile = !raises,
            .label = Message::verbatim(raises ? "+1" : "−1"),
            .secondClick = target};
}

Message CitadelPresenter::whyNothingAt(const Match& match, int seat, Cell by, Cell at) const
{
    return by == at ? Message::tr("This piece cannot move")
                    : whyRefused(match, board::actionOf(board::moveVerb, seat, by, at));
}

} // namespace hexwright::citadel
