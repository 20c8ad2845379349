#include "window/window_memory.h"

#include <QGuiApplication>

namespace hexwright {
namespace {

constexpr QLatin1String geometryKey("layout/geometry");
constexpr QLatin1String maximizedKey("layout/maximized");

} // namespace

WindowMemory::WindowMemory(QWindow& window, Preferences& preferences)
    : QObject(&window), m_window(window), m_preferences(preferences)
{
    connect(&preferences, &Preferences::layoutReset, this, [this, usual = window.size()] {
        m_window.showNormal();
        m_window.resize(usual);
    });

    const QRect kept = preferences.value(geometryKey, QRect()).toRect();
    // A screen may have been unplugged since.
    if (kept.isValid() && QGuiApplication::screenAt(kept.center()) != nullptr)
        window.setGeometry({kept.topLeft(), kept.size().expandedTo(window.minimumSize())});
    if (preferences.value(maximizedKey, false).toBool())
        window.showMaximized();
    else
        window.showNormal();

    // A window grows before it is told that it is maximized, so its place counts only once it is at rest.
    m_atRest.setSingleShot(true);
    m_atRest.setInterval(250);
    connect(&m_atRest, &QTimer::timeout, this, &WindowMemory::keep);
    const auto moved = [this] { m_atRest.start(); };
    for (const auto changed : {&QWindow::xChanged, &QWindow::yChanged, &QWindow::widthChanged, &QWindow::heightChanged})
        connect(&window, changed, this, moved);
    connect(&window, &QWindow::windowStateChanged, this, moved);
    connect(&window, &QWindow::visibleChanged, this, &WindowMemory::keep);
}

void WindowMemory::keep()
{
    m_preferences.setValue(maximizedKey, m_window.windowStates().testFlag(Qt::WindowMaximized));
    if (m_window.windowStates() == Qt::WindowNoState)
        m_preferences.setValue(geometryKey, m_window.geometry());
}

} // namespace hexwright
