#pragma once

#include "preferences/preferences.h"

#include <QTimer>
#include <QWindow>

namespace hexwright {

/// Shows a window where it was at the last run, and keeps its place for the next.
class WindowMemory : public QObject {
public:
    /// The window owns it. Resetting the layout brings back the size that the window has now.
    WindowMemory(QWindow& window, Preferences& preferences);

private:
    void keep();

    QWindow& m_window;
    Preferences& m_preferences;
    QTimer m_atRest;
};

} // namespace hexwright
