#pragma once

#include "rules/board/events.h"
#include "rules/board/notation.h"
#include "sim/presenter.h"

namespace hexwright::board {

enum class Refusal : std::uint8_t {
    None,
    NotYourTurn,
    NoSuchAction,
    NoCell,
    Occupied,
    NoSwap,
    NoOwnPiece,
    NotForward,
    NoStraightCapture,
    NoFreeLine,
    NoFreeShot,
};

/// Event::reason of a Place: the stone's colour.
enum class Colour : std::uint8_t { Red, Blue };

constexpr Event eventOf(EventCode type, int seat, Cell from, Cell at)
{
    return {
        .type = type, .onBoard = true, .at = at, .from = from, .subject = {.seat = static_cast<std::uint8_t>(seat)}};
}

/// One that is not about a cell.
constexpr Event eventOf(EventType type, int seat)
{
    return {.type = type, .subject = {.seat = static_cast<std::uint8_t>(seat)}};
}

Event refusalEvent(const Action& action, Refusal refusal);

Message sentenceOf(const Event& event);

struct BoardPresenter : Presenter {
    [[nodiscard]] Message narrate(const Event& event) const final { return sentenceOf(event); }
};

} // namespace hexwright::board
