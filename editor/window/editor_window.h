#pragma once

#include "qtbase/translations.h"
#include "window/workspace.h"

#include <QQmlApplicationEngine>
#include <QQuickWindow>

namespace hexwright {

/// The editor as the program and the tests both run it: a workspace, and the QML window on it.
class EditorWindow {
public:
    explicit EditorWindow(FileChooser chooser);

    Workspace& workspace() { return m_workspace; }
    /// Creates the window. Throws an Error if Qt's QML modules are not all installed.
    QQuickWindow& show();

private:
    Translations m_translations{Preferences().language()}; ///< installed before anything else makes a text
    Workspace m_workspace;
    QQmlApplicationEngine m_engine;
};

} // namespace hexwright
