#include "canvas/image_layer.h"
#include "render/shapes.h"
#include "support/test.h"

#include <QPainter>

namespace hexwright {

struct CountingLayer {
    /// Returns how many images it painted.
    int prepare(QDeadlineTimer deadline = QDeadlineTimer::Forever)
    {
        painted = 0;
        finished = layer.prepare(viewport, deadline, deadline);
        return painted;
    }

    int painted = 0;
    bool finished = false;
    Viewport viewport{{}, {1000, 700}};
    ImageLayer layer{QImage::Format_RGB32, [this](QPainter&, const QRectF&, Detail) { return ++painted > 0; }};
};

class ImageLayerTest : public QObject {
    Q_OBJECT

private slots:
    void paintsOnlyWhatChangedOrCameIntoView()
    {
        CountingLayer counted;
        counted.viewport.camera.pan({-10, -10});
        QCOMPARE(counted.prepare(), 4 * 3);
        QCOMPARE(counted.prepare(), 0);
        counted.layer.invalidate(std::array{QRectF(2, 2, 1, 1)});
        QCOMPARE(counted.prepare(), 1);
        counted.viewport.camera.pan({-ImageLayer::imageSide, 0});
        QCOMPARE(counted.prepare(), 3);
    }

    void aClearLayerRetouchesOnlyWhatChangedAndDropsEmptyImages()
    {
        std::vector<QRectF> spots;
        QRectF asked;
        ImageLayer layer(QImage::Format_ARGB32_Premultiplied, [&](QPainter& painter, const QRectF& region, Detail) {
            asked = region;
            for (const QRectF& spot : spots)
                painter.fillRect(spot, QColor(255, 0, 0, 100));
            return std::ranges::any_of(spots, [&](const QRectF& spot) { return spot.intersects(region); });
        });
        const Viewport viewport{{}, {200, 200}};
        const QRectF first(0.5, 0.5, 0.5, 0.5);
        const QRectF second(3, 3, 0.5, 0.5);
        const auto show = [&](std::vector<QRectF> now, const QRectF& changed) {
            spots = std::move(now);
            layer.invalidate(std::array{changed});
            layer.prepare(viewport, QDeadlineTimer::Forever, QDeadlineTimer::Forever);
            return layer.images(viewport);
        };
        QVERIFY(show({}, first).empty());
        const QImage alone = show({first}, first).at(0).image;
        QVERIFY(show({first, second}, second).at(0).image != alone);
        QVERIFY(!asked.intersects(first));
        QCOMPARE(show({first}, second).at(0).image, alone);
        QCOMPARE(show({first}, first).at(0).image, alone);
        QVERIFY(show({}, first).empty());
    }

    void withoutTimeItPaintsOneImageACallAndStarvesNone()
    {
        QColor color = Qt::red;
        bool givesUp = false;
        ImageLayer layer(QImage::Format_RGB32, [&](QPainter& painter, const QRectF& region, Detail) {
            painter.fillRect(region, color);
            return !givesUp;
        });
        Viewport viewport{{}, {1000, 700}};
        viewport.camera.pan({-10, -10});
        const auto hurry = [&] { return layer.prepare(viewport, QDeadlineTimer(0), QDeadlineTimer(0)); };
        const auto countOf = [&](const QColor& wanted) {
            return std::ranges::count(layer.images(viewport), wanted,
                                      [](const PlacedImage& placed) { return placed.image.pixelColor(9, 9); });
        };
        for (int call = 1; call <= 12; ++call) {
            QCOMPARE(hurry(), call == 12);
            QCOMPARE(countOf(Qt::red), call);
        }

        color = Qt::blue;
        givesUp = true;
        layer.invalidate(std::array{everywhere});
        QVERIFY(!hurry());
        QCOMPARE(countOf(Qt::red), 12);
        givesUp = false;
        for (int call = 1; call <= 12; ++call) {
            layer.invalidate(std::array{everywhere});
            hurry();
            QCOMPARE(countOf(Qt::blue), call);
        }
    }

    void paintsAheadOfAPan()
    {
        CountingLayer counted;
        const auto panBy = [&](double left) {
            counted.viewport.camera.pan({-left, 0});
            const int needed = counted.prepare();
            counted.layer.paintAhead(counted.viewport, QDeadlineTimer::Forever);
            return std::pair(needed, counted.painted - needed);
        };
        counted.viewport.camera.pan({0, -10});
        QCOMPARE(panBy(10), std::pair(4 * 3, 0));
        QCOMPARE(panBy(2), std::pair(0, 3));
        QCOMPARE(panBy(ImageLayer::imageSide), std::pair(0, 3));
    }

    void forgetsWhatIsFarOutOfView()
    {
        CountingLayer counted;
        const int all = counted.prepare();
        counted.viewport.camera.pan({5000, 0});
        counted.prepare();
        counted.viewport.camera.pan({-5000, 0});
        QCOMPARE(counted.prepare(), all);
    }

    void oldImagesStandInDuringAZoomAndLeaveNoGap()
    {
        CountingLayer counted;
        counted.viewport.pixelRatio = 2;
        counted.prepare();
        counted.viewport.camera.zoomBy(1.37, {333, 217});
        QCOMPARE(counted.prepare(QDeadlineTimer(0)), 0);
        QVERIFY(!counted.finished);

        QRectF whole;
        double area = 0;
        for (const PlacedImage& placed : counted.layer.images(counted.viewport)) {
            QVERIFY(placed.stretched);
            whole |= placed.rect;
            area += placed.rect.width() * placed.rect.height();
        }
        QVERIFY(whole.contains(QRectF({}, counted.viewport.size)));
        QCOMPARE(area, whole.width() * whole.height());

        counted.prepare();
        QVERIFY(counted.finished);
        QCOMPARE(counted.layer.images(counted.viewport).front().rect.width(), ImageLayer::imageSide / 2.0);
    }
};

HEXWRIGHT_TEST(ImageLayerTest)

} // namespace hexwright
