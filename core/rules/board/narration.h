#pragma once

#include "rules/board/events.h"
#include "rules/board/notation.h"
#include "sim/presenter.h"

namespace hexwright::board {

enum class Refusal : std::uint8_t { None, NotYourTurn, NoSuchAction, NoCell, Occupied, NoOwnPiece, FirstOwn };

/// A game numbers its own from 0.
constexpr Refusal ownRefusal(int number)
{
    return static_cast<Refusal>(static_cast<int>(Refusal::FirstOwn) + number);
}

constexpr bool isRefusal(const Event& event, Refusal refusal)
{
    return event.type == CommonEvent::Refused && static_cast<Refusal>(event.reason) == refusal;
}

Event refusalEvent(const Action& action, Refusal refusal);

struct BoardPresenter : Presenter {
    /// A game words its own events and refusals, and leaves the rest to this.
    [[nodiscard]] Message narrate(const Event& event) const override;
    /// Empty if the mover may do that.
    [[nodiscard]] Message whyRefused(const Match& match, const Action& action) const;
};

} // namespace hexwright::board
