#pragma once

#include "rules/breach/breach_match.h"
#include "sim/objectives.h"

namespace hexwright::breach {

struct BreachPresenter final : board::BoardPresenter {
    [[nodiscard]] Message narrate(const Event& event) const override
    {
        if (event.type == BreachEvent::Capture)
            return Message::tr("Seat %1 loses the piece at %2").arg(event.subject.seat).arg(cellText(event.at));
        if (board::isRefusal(event, notForward))
            return Message::tr("A piece goes one step forward, straight or diagonally");
        if (board::isRefusal(event, noStraightCapture))
            return Message::tr("A piece captures only diagonally");
        return BoardPresenter::narrate(event);
    }

    [[nodiscard]] std::vector<Message> primer() const override
    {
        return {
            Message::tr("Take turns to move a piece one step forward, straight or diagonally. It captures only "
                        "diagonally. Reach the edge in your colour, or leave the other side no move, and you win.")};
    }

    [[nodiscard]] std::vector<Objective> objectives(const Match& match) const override
    {
        const BreachMatch& game = BreachMatch::of(match);
        const int rows = game.layout().box.height() - 1;
        Objective race{Objective::Kind::Win, Message::tr("Reach the far row, or leave the other side without a move")};
        for (const int seat : {1, 2}) {
            int left = rows;
            for (const Cell cell : game.layout().cells) {
                if (game.at(cell) == board::pieceOf(seat))
                    left = std::min(left, std::abs(game.farRowOf(seat) - cell.r));
            }
            race.gauges.push_back({Message::tr("Rows to go: %1").arg(left), rows - left, rows, seatBit(seat)});
        }
        return {race};
    }

    [[nodiscard]] std::vector<Standing> standings(const Match& match) const override
    {
        const BreachMatch& game = BreachMatch::of(match);
        std::vector<Standing> rows;
        for (const int seat : {1, 2}) {
            rows.push_back({game.forwardOf(seat) > 0 ? Message::tr("Goes down") : Message::tr("Goes up"),
                            Message::tr("Pieces: %1").arg(game.countOf(board::pieceOf(seat)))});
        }
        return rows;
    }

    [[nodiscard]] TurnWords turnWords(const Match& /*match*/, int seat, std::optional<Cell> chosen) const override
    {
        return {
            (chosen ? Message::tr("Seat %1: choose where it goes") : Message::tr("Seat %1: choose a piece")).arg(seat)};
    }

    [[nodiscard]] ActionInfo info(const Match& match, const Action& action) const override
    {
        return {.title = Message::tr("Move to %1").arg(cellText(action.at)),
                .hostile = BreachMatch::of(match).at(action.at) != board::Occupant::Nothing};
    }

    [[nodiscard]] Message whyNothingAt(const Match& match, int seat, Cell by, Cell at) const override
    {
        return by == at ? Message::tr("This piece cannot move")
                        : whyRefused(match, actionOf(board::moveVerb, seat, by, at));
    }
};

} // namespace hexwright::breach
