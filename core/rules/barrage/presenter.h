#pragma once

#include "rules/barrage/barrage_match.h"
#include "sim/objectives.h"

namespace hexwright::barrage {

struct BarragePresenter final : board::BoardPresenter {
    [[nodiscard]] Message narrate(const Event& event) const override
    {
        const std::string at = cellText(event.at);
        if (event.type == BarrageEvent::Shot)
            return Message::tr("Seat %1 shoots, and blocks %2").arg(event.subject.seat).arg(at);
        if (board::isRefusal(event, noFreeLine))
            return Message::tr("No free straight line leads from %1 to %2").arg(cellText(event.from)).arg(at);
        if (board::isRefusal(event, noFreeShot))
            return Message::tr("The shot from %1 needs a free straight line").arg(at);
        return BoardPresenter::narrate(event);
    }

    [[nodiscard]] std::vector<Message> primer() const override
    {
        return {Message::tr(
            "Take turns to move a piece any distance along a free row, column or diagonal. From there it shoots in the "
            "same way, and the cell that it hits is blocked for good. Whoever cannot move loses.")};
    }

    [[nodiscard]] std::vector<Objective> objectives(const Match& match) const override
    {
        const BarrageMatch& game = BarrageMatch::of(match);
        Objective siege{Objective::Kind::Win, Message::tr("Leave the other side without a move")};
        for (const int seat : {1, 2}) {
            siege.gauges.push_back({Message::tr("Moves: %1").arg(game.movesOf(seat)), game.movesOf(seat),
                                    game.movesOf(1) + game.movesOf(2), seatBit(seat)});
        }
        return {siege};
    }

    [[nodiscard]] TurnWords turnWords(const Match& /*match*/, int seat, std::optional<Cell> chosen) const override
    {
        return {(chosen ? Message::tr("Seat %1: choose where it goes, and then where it shoots")
                        : Message::tr("Seat %1: choose a piece"))
                    .arg(seat)};
    }

    [[nodiscard]] ActionInfo info(const Match& match, const Action& action) const override
    {
        const Cell shot = BarrageMatch::of(match).layout().cells.at(action.extra);
        return {.title = Message::tr("Move to %1, and shoot %2").arg(cellText(action.at)).arg(cellText(shot)),
                .hostile = true,
                .secondClick = shot};
    }

    [[nodiscard]] Message whyNothingAt(const Match& match, int seat, Cell by, Cell at) const override
    {
        const BarrageMatch& game = BarrageMatch::of(match);
        return by == at ? Message::tr("This piece cannot move")
                        : whyRefused(match, actionOf(volleyVerb, seat, by, at, game.layout().indexOf(by)));
    }
};

} // namespace hexwright::barrage
