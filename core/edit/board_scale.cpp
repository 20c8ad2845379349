#include "edit/board_scale.h"

namespace hexwright {

LineScale::LineScale(int origin, int before, int after, int head, int tail)
    : m_origin(origin), m_before(before), m_after(after), m_head(head), m_tail(tail)
{
    if (const int room = std::min(before, after); head + tail > room) {
        m_head = std::clamp(room / 2, 1, head);
        m_tail = std::clamp(room / 2, 1, tail);
    }
    const int end = origin + before;
    for (int line = origin, old = origin; line < origin + after; ++line) {
        const int first = old;
        while (old < end && (*this)(old) == line)
            ++old;
        m_sources.push_back(old > first ? Source{first, old - 1} : Source{old - 1, std::min(old, end - 1), true});
    }
}

int LineScale::operator()(int line) const
{
    const int index = line - m_origin;
    if (index < m_head)
        return line;
    if (index >= m_before - m_tail)
        return line + m_after - m_before;
    // Counted in steps from the last line of the head to the first of the tail.
    const int oldSteps = m_before - m_tail - m_head + 1;
    const int newSteps = m_after - m_tail - m_head + 1;
    const int step = index - m_head + 1;
    const int fromNearerEnd = std::min(step, oldSteps - step);
    const int scaled = (2 * fromNearerEnd * newSteps + oldSteps - 1) / (2 * oldSteps);
    const int inside = std::max(scaled, newSteps > 1 ? 1 : 0);
    return m_origin + m_head - 1 + (step == fromNearerEnd ? inside : newSteps - inside);
}

} // namespace hexwright
