#pragma once

#include "canvas/animation.h"

#include <QElapsedTimer>

#include <map>

namespace hexwright {

/// In real time all units move at once. A step takes them two ticks, so that those who step only in every other tick
/// do not halt between. The board may be shown anew meanwhile.
class Glide {
public:
    /// Unless the units are as they were, they set off for their new places. With a `tick` of 0 ms they are there.
    void follow(const BoardView& board, Cues cues, int tick);
    [[nodiscard]] bool inFirstTick() const { return progress() < 1; }

    /// What is left of it. `tokens` are those that it follows, of which others may be active by now.
    [[nodiscard]] Animation restOf(const std::vector<Token>& tokens) const;
    /// Where one of them is seen now.
    [[nodiscard]] QPointF placeOf(const Token& unit) const;

private:
    /// In ticks, up to 2.
    [[nodiscard]] double progress() const;
    void addCourses(Beat& beat, int tick) const;

    Tiling m_tiling;
    std::vector<Token> m_before;
    std::vector<Token> m_after;
    std::map<int, std::array<QPointF, 3>> m_courses; ///< by id: where a unit is at first, and after each tick
    Cues m_cues;
    int m_tick = 0;
    QElapsedTimer m_clock;
};

} // namespace hexwright
