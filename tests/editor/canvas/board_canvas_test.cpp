#include "../../../bench/dressed_map.h"
#include "canvas/board_canvas.h"
#include "canvas/ghost.h"
#include "grid/hex.h"
#include "support/test.h"

#include <QQuickWindow>
#include <QRandomGenerator>

namespace hexwright {

class RecordingController : public BoardController {
public:
    void pointerPressed(const Pointer& pointer) override { hear("press", pointer); }
    void pointerMoved(const Pointer& pointer) override
    {
        if (pointer.buttons != Qt::NoButton)
            hear("drag", pointer);
    }
    void pointerReleased(const Pointer& pointer) override { hear("release", pointer); }
    [[nodiscard]] bool pansByDragging() const override { return pans; }

    BoardView& view = m_board;
    BoardOverlay& marks = m_overlay;
    QStringList heard;
    bool pans = false;

private:
    void hear(const QString& what, const Pointer& pointer) { heard << what + ' ' + cellText(pointer.cell).c_str(); }
};

struct CanvasWindow {
    explicit CanvasWindow(int radius = 6)
    {
        for (const Cell cell : hexagon({0, 0}, radius))
            controller.view.tiles.set(cell, tileOf(Terrain::Generic));
        window.resize(800, 600);
        canvas.setController(&controller);
        canvas.setSize(window.size());
        window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&window));
    }

    [[nodiscard]] QPoint at(Cell cell) const { return canvas.positionOf(cell).toPoint(); }

    void drag(Qt::MouseButton button, QPoint from, QPoint to)
    {
        QTest::mousePress(&window, button, {}, from);
        QTest::mouseMove(&window, to);
        QTest::mouseRelease(&window, button, {}, to);
    }

    QImage sharpPicture()
    {
        QImage picture;
        do {
            Job::waitForAll();
            QCoreApplication::sendPostedEvents();
            picture = window.grabWindow();
        } while (!canvas.isSharp());
        return picture;
    }

    RecordingController controller;
    QQuickWindow window;
    BoardCanvas canvas{window.contentItem()};
};

class BoardCanvasTest : public QObject {
    Q_OBJECT

private slots:
    void tellsTheControllerWhichCells()
    {
        CanvasWindow shown;
        shown.drag(Qt::LeftButton, shown.at({1, 2}), shown.at({-3, 0}));
        QCOMPARE(shown.controller.heard, QStringList({"press 1,2", "drag -3,0", "release -3,0"}));
        QCOMPARE(shown.canvas.hoverText(), "-3,0");
    }

    void nothingCoversHealth()
    {
        CanvasWindow shown(3);
        RecordingController& board = shown.controller;
        const Token hero{.kind = TokenKind::Hero, .seat = 1, .hp = 5, .maxHp = 9};
        const auto healthOnView = [&] {
            emit board.boardChanged();
            QImage picture;
            const auto sharpened = [&] {
                picture = shown.window.grabWindow();
                return shown.canvas.isSharp();
            };
            if (!QTest::qWaitFor(sharpened, 60'000))
                return QImage();
            const double scale = shown.canvas.width() / shown.canvas.view().width();
            // Where the bar of every zoom is solid.
            const QRectF bar(-0.34, 0.58, 0.68, 0.16);
            return picture.copy(QRectF(shown.at({0, 0}) + bar.topLeft() * scale, bar.size() * scale).toRect());
        };
        for (int zoom = 0; zoom < 2; ++zoom) {
            board.view.tokens = {hero};
            board.marks = {};
            const QImage alone = healthOnView();
            QVERIFY(!alone.isNull() && alone.pixel(0, 0) != alone.pixel(alone.width() - 1, 0));

            board.view.tokens[0].statuses.resize(3, {"poison", "Poison", 12});
            board.view.tokens[0].counters = {{"charge", 1000}};
            for (const Cell cell : hexagon({0, 0}, 1)) {
                if (cell != Cell{})
                    board.view.tokens.push_back({.kind = TokenKind::Figure, .at = cell, .active = true, .lift = 100});
                board.marks.marks.push_back({cell, MarkKind::Target, "12 AP"});
                board.marks.marks.push_back({cell, MarkKind::Harmed, "−100 †"});
                board.marks.arrows.push_back({cell * 2, cell * -2, BoardArrow::Kind::Blow});
            }
            board.marks.trails.push_back({{{0, 0}, {0, 1}}, true});
            board.marks.ghostTokens.push_back({.kind = TokenKind::Breeder});
            QCOMPARE(healthOnView(), alone);
            for (int steps = 0; steps < 6; ++steps)
                shown.canvas.zoomOut();
        }
    }

    void pansWithoutTroublingTheController()
    {
        CanvasWindow shown;
        const QPoint before = shown.at({0, 0});
        shown.drag(Qt::MiddleButton, {100, 100}, {130, 100});
        QTest::keyPress(&shown.window, Qt::Key_Space);
        shown.drag(Qt::LeftButton, {100, 100}, {100, 140});
        QTest::keyRelease(&shown.window, Qt::Key_Space);
        shown.controller.pans = true;
        shown.drag(Qt::LeftButton, {100, 100}, {150, 150});
        QCOMPARE(shown.at({0, 0}), before + QPoint(80, 90));
        QCOMPARE(shown.controller.heard, QStringList());

        QTest::mouseClick(&shown.window, Qt::LeftButton, {}, shown.at({1, 1}));
        QCOMPARE(shown.controller.heard, QStringList({"press 1,1", "release 1,1"}));
    }

    void zoomsAtThePointer()
    {
        CanvasWindow shown;
        const QPointF anchor = shown.canvas.positionOf({4, -1});
        const double before = shown.canvas.zoom();
        QWheelEvent wheel(anchor, anchor, {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&shown.window, &wheel);
        QVERIFY(shown.canvas.zoom() > before * 1.5);
        QVERIFY(QLineF(shown.canvas.positionOf({4, -1}), anchor).length() < 0.01);
    }

    void fitsOnResizeUntilTheUserMovesTheCamera()
    {
        CanvasWindow shown;
        shown.canvas.setSize({400, 400});
        QCOMPARE(shown.at({0, 0}), QPoint(200, 200));
        shown.canvas.zoomIn();
        shown.canvas.setSize({600, 600});
        RecordingController other;
        shown.canvas.setController(&other);
        QCOMPARE(shown.at({0, 0}), QPoint(200, 200));
        emit other.boardReplaced();
        QCOMPARE(shown.at({0, 0}), QPoint(300, 300));
    }

    void switchingControllerEndsAGesture()
    {
        CanvasWindow shown;
        RecordingController other;
        QTest::mousePress(&shown.window, Qt::LeftButton, {}, shown.at({1, 2}));
        shown.canvas.setController(&other);
        QTest::mouseRelease(&shown.window, Qt::LeftButton, {}, shown.at({1, 2}));
        QCOMPARE(shown.controller.heard, QStringList({"press 1,2", "release 1,2"}));
        QCOMPARE(other.heard, QStringList());
    }

    void newImagesLieWhereTheCanvasIs()
    {
        CanvasWindow shown;
        shown.canvas.setPosition({40, 30});
        const QImage moved = shown.window.grabWindow();
        shown.canvas.fit();
        QCOMPARE(shown.window.grabWindow(), moved);
    }

    void aPictureKeptUpToDateEqualsAFreshOne()
    {
        for (const int radius : {6, 20, 70}) {
            CanvasWindow shown(radius);
            RecordingController& controller = shown.controller;
            QRandomGenerator random(radius);
            const auto anyCell = [&] { return Cell{random.bounded(-2, 3), random.bounded(-2, 3)} * (radius / 5); };
            const QImage first = shown.sharpPicture();
            for (int edit = 0; edit < 12; ++edit) {
                controller.view.tiles.set(anyCell(), {static_cast<TileTypeIndex>(random.bounded(5))});
                controller.view.tokens = {{.at = anyCell(), .label = "A very long name indeed"},
                                          {.kind = TokenKind::Critter, .at = anyCell(), .count = 3}};
                controller.marks = {.marks = {{anyCell(), MarkKind::Target, "-2"}}, .arrows = {{anyCell(), anyCell()}}};
                emit controller.boardChanged();
                shown.window.grabWindow();
            }
            const QImage kept = shown.sharpPicture();
            QVERIFY(kept != first);
            shown.canvas.fit();
            QCOMPARE(shown.sharpPicture(), kept);
        }
    }

    void aLargePictureEndsAsAFreshOneHoweverItWasInterrupted()
    {
        constexpr int radius = 150;
        for (const int notches : {0, 7}) {
            CanvasWindow shown(radius);
            CanvasWindow fresh(radius);
            for (int notch = 0; notch < notches; ++notch) {
                shown.canvas.zoomIn();
                fresh.canvas.zoomIn();
            }
            const QImage first = shown.sharpPicture();
            BoardView& view = shown.controller.view;
            QRandomGenerator random(notches);
            for (int edit = 0; edit < 3; ++edit) {
                for (const Cell cell : hexagon({}, radius - 10 * edit))
                    view.tiles.set(cell, tileOf(static_cast<Terrain>(random.bounded(3))));
                view.areas = {{"Keep", hexagon({edit, 0}, 9 * edit)}};
                if (edit == 1)
                    view.tileTypes = dressed::tileTypes(view.tiling(), 256);
                shown.controller.marks.editMarks.sheets = {{sheetOf(hexagon({0, edit}, 60 - 25 * edit))}};
                emit shown.controller.boardChanged();
                Job::waitForAll();
                shown.window.grabWindow();
            }
            fresh.controller.view = view;
            fresh.controller.marks = shown.controller.marks;
            emit fresh.controller.boardChanged();
            QVERIFY(shown.sharpPicture() != first);
            QCOMPARE(shown.sharpPicture(), fresh.sharpPicture());
        }
    }
};

HEXWRIGHT_TEST(BoardCanvasTest)

} // namespace hexwright
