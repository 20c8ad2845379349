#pragma once

#include "render/token_painter.h"

#include <QLineF>

#include <optional>

namespace hexwright {

/// A token as it lies among the others of its cell.
struct Pose {
    Token token;
    StackPlace place;
    bool onTop = false;
};

/// What becomes of one token in a beat. Without `before` it arrives, and without `after` it leaves the board.
struct Motion {
    std::optional<Pose> before;
    std::optional<Pose> after;
    std::vector<Cell> path; ///< from where it stood; that cell alone if it stays
    std::optional<Cell> strikes;
    bool invokes = false;         ///< an ability of its own goes off
    std::optional<QLineF> course; ///< in place of `path`, for one that is seen between cells

    [[nodiscard]] const Pose& last() const { return after ? *after : *before; }
    /// It shows another face afterwards.
    [[nodiscard]] bool turnsOver() const;
};

/// Things that happen at once.
struct Beat {
    std::vector<Token> still;    ///< those on cells where nothing happens
    std::vector<Motion> motions; ///< in drawing order
    int milliseconds = 0;
};

/// What two boards alone do not tell.
struct Cues {
    std::vector<std::vector<Cell>> walks;
    std::vector<std::pair<Cell, Cell>> blows; ///< from and at
    std::vector<Cell> invocations;
};

/// Nothing if there is nothing to watch. A unit is known by its id, and any other token by its kind and cell.
std::optional<Beat> beatBetween(std::vector<Token> before, std::vector<Token> after, const Cues& cues);

struct Animation {
    std::vector<Beat> beats;
    int longest = 0;     ///< in milliseconds; it is played faster to fit
    int played = 0;      ///< so many of them have passed already
    bool atOnce = false; ///< its beats show one step, whose marks stay on view
};

} // namespace hexwright
