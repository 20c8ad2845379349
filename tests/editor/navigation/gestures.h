#pragma once

#include "editor/support/editor_fixture.h"

#include <QQmlExpression>

namespace hexwright {

/// Opens the menu of this mnemonic, and clicks through it.
inline void useMenu(EditorFixture& editor, Qt::Key mnemonic, const QStringList& entries)
{
    editor.press(Qt::ALT | mnemonic);
    for (const QString& entry : entries)
        editor.click(entry);
}

/// Into whatever has the focus.
inline void typeKeys(EditorFixture& editor, const QString& text)
{
    for (const QChar letter : text)
        QTest::keyClick(&editor.window(), letter.toLatin1());
    editor.settle();
}

inline void searchFor(EditorFixture& editor, const QString& words)
{
    editor.press(Qt::CTRL | Qt::SHIFT | Qt::Key_P);
    typeKeys(editor, words);
}

inline QObject& themeOf(EditorFixture& editor)
{
    return *QQmlExpression(qmlContext(&editor.window()), nullptr, "Theme").evaluate().value<QObject*>();
}

} // namespace hexwright
