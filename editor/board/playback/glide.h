#pragma once

#include "canvas/animation.h"
#include "grid/geometry.h"

#include <QElapsedTimer>

namespace hexwright {

/// In real time all units move at once, for as long as a tick lasts. The board may be shown anew meanwhile.
class Glide {
public:
    /// Unless the units are as they were, they set off for their new places, and take `milliseconds`.
    void follow(const std::vector<Token>& tokens, Cues cues, int milliseconds);
    [[nodiscard]] bool underWay() const { return m_milliseconds > 0 && m_clock.elapsed() < m_milliseconds; }

    /// What is left of it. `tokens` are those that it follows, of which others may be active by now.
    [[nodiscard]] Animation restOf(const std::vector<Token>& tokens) const;
    /// Where one of them is seen now.
    [[nodiscard]] Point placeOf(Tiling tiling, const Token& unit) const;

private:
    std::vector<Token> m_before;
    std::vector<Token> m_after;
    Cues m_cues;
    int m_milliseconds = 0;
    QElapsedTimer m_clock;
};

} // namespace hexwright
