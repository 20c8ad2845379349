#pragma once

#include "rules/circuit/circuit_match.h"
#include "sim/objectives.h"

namespace hexwright::circuit {

/// `Game` is a CircuitMatch.
template <typename Game>
class CircuitPresenter final : public board::BoardPresenter {
public:
    explicit CircuitPresenter(bool withSwap) : m_withSwap(withSwap) {}

    [[nodiscard]] Message narrate(const Event& event) const override
    {
        if (event.type == CircuitEvent::Place)
            return (event.reason == 0 ? Message::tr("Seat %1 places a red stone at %2")
                                      : Message::tr("Seat %1 places a blue stone at %2"))
                .arg(event.subject.seat)
                .arg(cellText(event.at));
        if (event.type == CircuitEvent::Swap)
            return Message::tr("Seat %1 swaps, and is now Red").arg(event.subject.seat);
        if (board::isRefusal(event, noSwap))
            return Message::tr("Only the second action can be a swap, and only if the option is on");
        return BoardPresenter::narrate(event);
    }

    [[nodiscard]] std::vector<Message> primer() const override
    {
        std::vector<Message> paragraphs{Message::tr(
            "Take turns to put a stone on an empty cell. Red opens. Join the two edges in your colour, and you win.")};
        if (m_withSwap)
            paragraphs.push_back(Message::tr(
                "In place of its first stone, seat 2 may swap: it becomes Red, and the opener moves as Blue."));
        return paragraphs;
    }

    [[nodiscard]] std::vector<Objective> objectives(const Match& match) const override
    {
        const Game& game = Game::of(match);
        Objective chain{Objective::Kind::Win, Message::tr("Join the two edges in your colour")};
        for (const int seat : {1, 2}) {
            const int colour = game.colourOf(seat);
            const int span = colour == 0 ? game.layout().box.height() : game.layout().box.width();
            const std::optional<int> left = game.stonesToJoin(colour);
            chain.gauges.push_back({left ? Message::tr("Stones to go: %1").arg(*left) : Message::tr("Cut off"),
                                    span - left.value_or(span), span, seatBit(seat)});
        }
        return {chain};
    }

    [[nodiscard]] std::vector<Standing> standings(const Match& match) const override
    {
        const std::array<Standing, 2> colours{{{Message::tr("Red"), Message::tr("Joins top and bottom")},
                                               {Message::tr("Blue"), Message::tr("Joins left and right")}}};
        return {colours[Game::of(match).colourOf(1)], colours[Game::of(match).colourOf(2)]};
    }

    [[nodiscard]] TurnWords turnWords(const Match& match, int seat, std::optional<Cell> /*chosen*/) const override
    {
        const bool red = Game::of(match).colourOf(seat) == 0;
        return {
            (red ? Message::tr("Seat %1: place a red stone") : Message::tr("Seat %1: place a blue stone")).arg(seat)};
    }

    [[nodiscard]] ActionInfo info(const Match& /*match*/, const Action& action) const override
    {
        if (placeVerb.isOf(action))
            return {.offer = Offer::Direct, .title = Message::tr("Place a stone at %1").arg(cellText(action.at))};
        return {.offer = Offer::Button,
                .title = Message::tr("Swap"),
                .help = Message::tr("You become Red, with the stone that was played. The opener moves next, as Blue.")};
    }

    [[nodiscard]] Message whyNothingAt(const Match& match, int seat, Cell /*by*/, Cell at) const override
    {
        return whyRefused(match, actionOf(placeVerb, seat, at, at));
    }

private:
    bool m_withSwap;
};

} // namespace hexwright::circuit
