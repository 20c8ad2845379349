#pragma once

#include "core/edit/two_scenarios.h"
#include "editor/support/editor_fixture.h"

#include <QImage>

namespace hexwright {

/// The window on twoScenarios().
class DenFixture : public EditorFixture {
public:
    DenFixture()
    {
        document().reset(twoScenarios(), false);
        settle();
    }

    const Card& card(std::string_view id) { return *project().findCard(id); }
    void undo() { press(Qt::CTRL | Qt::Key_Z); }

    void willChoosePicture(const QColor& color)
    {
        QImage image(20, 20, QImage::Format_RGB32);
        image.fill(color);
        QVERIFY(image.save(path("picture.png")));
        willChoose(path("picture.png"));
    }

    /// What the window shows at a place in an item, given in shares of its width and height.
    QColor colorIn(const QString& name, QPointF share)
    {
        const QQuickItem* item = find(name);
        return item == nullptr
                   ? QColor()
                   : window().grabWindow().pixelColor(
                         item->mapToScene({item->width() * share.x(), item->height() * share.y()}).toPoint());
    }
};

} // namespace hexwright
