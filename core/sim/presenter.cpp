#include "sim/presenter.h"

#include "sim/objectives.h"

namespace hexwright {

std::vector<Objective> Presenter::objectives(const Match& /*match*/) const
{
    return {};
}

std::vector<Standing> Presenter::standings(const Match& match) const
{
    std::vector<Standing> rows;
    for (const SeatView& seat : match.view().seats)
        rows.push_back({Message::tr("Seat %1").arg(seat.seat)});
    return rows;
}

TurnWords Presenter::turnWords(const Match& /*match*/, int seat, std::optional<Cell> /*chosen*/) const
{
    return {Message::tr("Seat %1, your turn").arg(seat)};
}

std::vector<Action> Presenter::offers(const Match& match, int seat, std::optional<Cell> /*chosen*/) const
{
    std::vector<Action> actions;
    match.legalActions(seat, actions);
    return actions;
}

std::optional<Action> Presenter::unlistedAction(const Match& /*match*/, int /*seat*/, Cell /*by*/, Cell /*at*/) const
{
    return std::nullopt;
}

std::optional<Action> Presenter::timeoutOf(const Match& /*match*/, const Action& /*offered*/) const
{
    return std::nullopt;
}

} // namespace hexwright
