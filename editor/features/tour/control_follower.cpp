#include "tour/control_follower.h"

#include <QQuickWindow>

namespace hexwright {
namespace {

/// The part of the named item that is not scrolled away, in the scene.
QRectF shownPartOf(const QString& name, const QQuickItem& within)
{
    const auto box = [&] { return within.mapRectToScene(within.boundingRect()); };
    if (!within.isVisible())
        return {};
    if (within.objectName() == name)
        return box();
    for (const QQuickItem* child : within.childItems()) {
        if (const QRectF found = shownPartOf(name, *child); !found.isEmpty())
            return within.clip() ? found & box() : found;
    }
    return {};
}

} // namespace

ControlFollower::ControlFollower(QQuickItem* parent) : QQuickItem(parent)
{
    setVisible(false);
    connect(this, &ControlFollower::namesChanged, this, &ControlFollower::follow);
    // No signal tells that any of an item's ancestors has moved, but whatever moves brings a frame.
    connect(this, &QQuickItem::windowChanged, this, [this](QQuickWindow* window) {
        disconnect(m_frames);
        if (window != nullptr)
            m_frames = connect(window, &QQuickWindow::afterAnimating, this, &ControlFollower::follow);
    });
}

void ControlFollower::follow()
{
    QRectF box;
    for (const QString& name : std::as_const(m_names)) {
        if (box.isEmpty() && parentItem() != nullptr)
            box = shownPartOf(name, *parentItem());
    }
    setVisible(!box.isEmpty());
    setPosition(box.topLeft());
    setSize(box.size());
}

} // namespace hexwright
