#pragma once

#include "canvas/animation.h"
#include "canvas/edit_marks.h"
#include "canvas/opening_sign.h"
#include "view/board_view.h"
#include "view/map_reading.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace hexwright {

/// The pointer, as tools know it.
struct Pointer {
    Cell cell;
    Qt::MouseButton button = Qt::NoButton; ///< the one pressed or released
    Qt::MouseButtons buttons;              ///< those held
    Qt::KeyboardModifiers modifiers;
    Point point; ///< where exactly
};

enum class MarkKind { Hover, Selected, Preview, Erase, Problem, Reachable, Target, Path, Harmed, Healed, Changed, Aim };

struct CellMark {
    Cell at;
    MarkKind kind = MarkKind::Hover;
    QString label; ///< a few characters, such as a cost

    bool operator==(const CellMark&) const = default;
};

struct BoardArrow {
    enum class Kind { Move, Blow, Ability };

    Cell from;
    Cell to;
    Kind kind = Kind::Move;

    bool operator==(const BoardArrow&) const = default;
};

/// The cells that a unit has walked through, or means to, from where it stood.
struct BoardTrail {
    std::vector<Cell> cells;
    bool planned = false;

    bool operator==(const BoardTrail&) const = default;
};

/// What changes too often to repaint the board for.
struct BoardOverlay {
    std::vector<CellMark> marks;
    std::vector<Token> ghostTokens; ///< what a click would place
    std::vector<BoardArrow> arrows;
    std::vector<BoardTrail> trails;
    std::vector<OpeningSign> openings;
    EditMarks editMarks;
    std::shared_ptr<const MapReading> reading;

    bool operator==(const BoardOverlay&) const = default;
};

/// What a BoardCanvas shows, and who hears its pointer. Editing is one, and playing another.
class BoardController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns the controllers")

public:
    using QObject::QObject;

    [[nodiscard]] const BoardView& board() const { return m_board; }
    [[nodiscard]] const BoardOverlay& overlay() const { return m_overlay; }

    virtual void pointerPressed(const Pointer& /*pointer*/) {}
    /// On entering another cell, with or without a button held.
    virtual void pointerMoved(const Pointer& /*pointer*/) {}
    virtual void pointerReleased(const Pointer& /*pointer*/) {}
    virtual void pointerLeft() {}
    virtual void modifiersChanged(Qt::KeyboardModifiers /*modifiers*/) {}
    /// Whether pointerMoved() is wanted within a cell too.
    [[nodiscard]] virtual bool followsClosely() const { return false; }
    /// Whether a drag with the left button moves the view. A click still arrives, as a press and a release.
    [[nodiscard]] virtual bool pansByDragging() const { return false; }

signals:
    void boardChanged();
    /// Follows boardChanged(), with how the tokens came to be where they are. The next boardChanged() cuts it short.
    void animationReady(const hexwright::Animation& animation);
    void overlayChanged();
    /// Another board is on view, so the canvas should fit it.
    void boardReplaced();
    /// The same, but the canvas returns to its present view when it gets another controller.
    void boardBorrowed();
    void revealRequested(hexwright::Cell cell);

protected:
    BoardView m_board;
    BoardOverlay m_overlay;
};

} // namespace hexwright
