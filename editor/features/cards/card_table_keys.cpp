#include "cards/card_table.h"

namespace hexwright {

void CardTable::moveBy(int columns, int rows, bool extend)
{
    moveTo(m_cursor.x() + columns, m_cursor.y() + rows, extend);
}

bool CardTable::takesKey(int key, int modifiers, const QString& text)
{
    return actionOfKey(key, modifiers, text, 0) != nullptr;
}

bool CardTable::pressKey(int key, int modifiers, const QString& text, int pageRows)
{
    const std::function<void()> action = actionOfKey(key, modifiers, text, pageRows);
    if (action)
        action();
    return action != nullptr;
}

std::function<void()> CardTable::actionOfKey(int key, int modifiers, const QString& text, int pageRows)
{
    constexpr int beyondAnyEdge = 1'000'000;
    const bool shift = (modifiers & Qt::ShiftModifier) != 0;
    const bool control = (modifiers & Qt::ControlModifier) != 0;
    const int reach = control ? beyondAnyEdge : 1;
    const int toLastCard = m_sheet.rows().size() - 1 - m_cursor.y();
    const auto moving = [this, shift](int columns, int rows) { return [=, this] { moveBy(columns, rows, shift); }; };
    if (key == Qt::Key_Down && modifiers == Qt::AltModifier)
        return [this] { sortBy(m_cursor.x()); };
    switch (key) {
    case Qt::Key_Left: return moving(-reach, 0);
    case Qt::Key_Right: return moving(reach, 0);
    case Qt::Key_Up: return moving(0, -reach);
    case Qt::Key_Down: return moving(0, control ? toLastCard : 1);
    case Qt::Key_PageUp: return moving(0, -pageRows);
    case Qt::Key_PageDown: return moving(0, pageRows);
    case Qt::Key_Home: return moving(-beyondAnyEdge, control ? -beyondAnyEdge : 0);
    case Qt::Key_End: return moving(beyondAnyEdge, control ? toLastCard : 0);
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_F2:
    case Qt::Key_Space: return [this] { emit editorWanted({}); };
    case Qt::Key_Delete:
    case Qt::Key_Backspace: return [this] { clear(); };
    case Qt::Key_Escape: return [this] { moveBy(0, 0, false); };
    default: break;
    }
    switch (control ? key : 0) {
    case Qt::Key_A: return [this] { selectAll(); };
    case Qt::Key_C: return [this, shift] { copy(shift); };
    case Qt::Key_V: return [this] { paste(); };
    case Qt::Key_X:
        return [this] {
            copy(false);
            clear();
        };
    default: break;
    }
    if (control || (modifiers & Qt::AltModifier) != 0 || text.isEmpty() || text.front() < u' ')
        return nullptr;
    return [this, text] { emit editorWanted(text); };
}

} // namespace hexwright
