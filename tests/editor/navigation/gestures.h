#pragma once

#include "editor/support/editor_fixture.h"

#include <QQmlExpression>

namespace hexwright {

inline void searchFor(EditorFixture& editor, const QString& words)
{
    editor.press(Qt::CTRL | Qt::SHIFT | Qt::Key_P);
    editor.typeKeys(words);
}

inline QObject& themeOf(EditorFixture& editor)
{
    return *QQmlExpression(qmlContext(&editor.window()), nullptr, "Theme").evaluate().value<QObject*>();
}

} // namespace hexwright
