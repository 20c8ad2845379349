#pragma once

#include "timeline/timeline_frame.h"

namespace hexwright {

/// What a point of the timeline can be taken by.
enum class TimelineGrip {
    None,
    Name,
    Ruler,
    End,    ///< of the scenario
    Vacant, ///< a cell where a wave can be made
    Blank,  ///< any other empty one
    Young,  ///< of a breeder
    First,  ///< of a wave or a trigger
    Repeat, ///< of a wave
    Tail,   ///< the right edge of a wave's last arrival
};

struct TimelineHit {
    TimelineHit(const Timeline& timeline, const TimelineFrame& frame, QPointF point);

    TimelineGrip grip = TimelineGrip::None;
    TimelineCell cell;
    std::optional<TimelineEntry> entry;
};

/// What a drag is about to do.
struct TimelinePreview {
    std::vector<std::pair<int, TimelineEntry>> ghosts; ///< each on a line
    bool copies = false;
    std::optional<QRectF> band;
    int rounds = 0; ///< where the scenario would end, or 0
};

/// From a press on the timeline to the release. The project changes only then, so that no line moves under the pointer.
class TimelineGesture {
public:
    TimelineGesture(Timeline& timeline, const TimelineFrame& frame, QPointF point, Qt::KeyboardModifiers modifiers);

    void moveTo(QPointF point, Qt::KeyboardModifiers modifiers);
    void finish();

    [[nodiscard]] bool drags() const { return m_drags; }
    [[nodiscard]] const TimelineHit& hit() const { return m_hit; }
    [[nodiscard]] TimelinePreview preview() const;

private:
    struct Reshaping {
        Message title;
        std::function<void(Wave&)> change;
    };

    [[nodiscard]] bool adds() const { return m_modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier); }
    [[nodiscard]] bool copies() const { return m_modifiers.testAnyFlags(Qt::ControlModifier | Qt::AltModifier); }
    [[nodiscard]] QPointF start() const { return m_from - m_frame.scroll; }
    [[nodiscard]] int draggedEnd() const { return std::max(m_frame.roundAt(m_to.x() - m_frame.roundWidth / 2), 1); }
    [[nodiscard]] TimelineShift shift() const;
    [[nodiscard]] Reshaping reshaping() const;
    void selectInBand();
    void click();

    Timeline& m_timeline;
    const TimelineFrame& m_frame;
    TimelineHit m_hit;
    TimelinePart m_selectedBefore;
    int m_roundBefore = 0;
    QPointF m_from; ///< as it is with nothing scrolled
    QPointF m_to;
    Qt::KeyboardModifiers m_modifiers;
    bool m_drags = false;
};

} // namespace hexwright
