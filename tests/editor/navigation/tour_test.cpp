#include "editor/lab/picture.h"
#include "support/scratch.h"
#include "timeline/timeline_grid.h"

namespace hexwright {

/// The first part of docs/tutorial.md. scripts/screenshots takes its pictures here.
class TourTest : public QObject {
    Q_OBJECT

    static QRectF boxOf(const QQuickItem* item)
    {
        return item == nullptr ? QRectF() : item->mapRectToScene(item->boundingRect());
    }

    static void openStarter(EditorFixture& editor, const QString& id)
    {
        editor.useMenu(Qt::Key_H, {"welcomeEntry"});
        editor.click("starter." + id);
    }

    static void expectStep(EditorFixture& editor, const char* title, const QString& control)
    {
        editor.settle();
        VERIFY_CONTAINS(editor.textOf("tourTitle"), title);
        const QRectF pointedAt = boxOf(editor.find(control));
        QVERIFY2(!pointedAt.isEmpty(), qPrintable(control));
        QTRY_COMPARE(boxOf(editor.find("tourFrame")), pointedAt);
        QVERIFY(!boxOf(editor.find("tour")).intersects(pointedAt));
    }

    static void addAWave(EditorFixture& editor)
    {
        const auto* grid = editor.window().findChild<TimelineGrid*>("timeline");
        QTest::mouseClick(&editor.window(), Qt::LeftButton, {},
                          grid->mapToScene(grid->frame().boxOf({0, 2}).center()).toPoint());
        editor.settle();
        editor.press(Qt::Key_Return);
    }

    static void playATurn(EditorFixture& editor)
    {
        editor.workspace().play.setSpeed(64);
        if (editor.find("beginGame") != nullptr)
            editor.click("beginGame");
        QTRY_VERIFY_WITH_TIMEOUT(editor.workspace().hand.awaited(), 60'000);
        expectStep(editor, "Take a turn", "offer.end");
        const auto endTurn = [&] {
            if (editor.workspace().hand.awaited())
                editor.click("offer.end");
            return editor.workspace().tour.atVerdict();
        };
        QVERIFY(QTest::qWaitFor(endTurn, 60'000));
    }

private slots:
    void itLeadsFromEachStarterToAVerdict_data()
    {
        QTest::addColumn<QPoint>("free");
        QTest::newRow("skirmish") << QPoint(0, 0);
        QTest::newRow("co-operative") << QPoint(5, -1);
        QTest::newRow("tower-defence") << QPoint(2, 3);
        QTest::newRow("conquest") << QPoint(-1, 0);
    }

    void itLeadsFromEachStarterToAVerdict()
    {
        QFETCH(const QPoint, free);
        const Cell cell{free.x(), free.y()};
        const QString starter = QTest::currentDataTag();
        EditorFixture editor;
        openStarter(editor, starter);
        QCOMPARE(editor.project().scenarios.size(), 1U);
        editor.click("takeTour");

        expectStep(editor, "Paint the ground", "tiles");
        editor.click("tile.difficult");
        editor.clickCell(cell);
        if (starter == "conquest") {
            expectStep(editor, "2 of 5: Place something", "tile.nexus");
            editor.click("tile.nexus");
            editor.clickCell(cell);
        } else {
            expectStep(editor, "2 of 6: Place a unit", "tool.unit");
            editor.click("tool.unit");
            editor.clickCell(cell);
            expectStep(editor, "Add a wave", "timeline");
            addAWave(editor);
        }
        expectStep(editor, "Play it", "playMode");
        editor.click("playMode");
        playATurn(editor);
        expectStep(editor, "Read the verdict", "editMode");
        editor.click("editMode");
        editor.click("tourPanel");
        expectStep(editor, "Read the verdict", "meterPanel");
        QTRY_VERIFY_WITH_TIMEOUT(editor.textOf("lasts.words").contains("minutes"), 60'000);
        QVERIFY(!editor.textOf("works.words").isEmpty());
        VERIFY_CONTAINS(editor.textOf("isFair.words"), "%");
        if (starter == "skirmish")
            picture(editor, "tutorial-verdict.png");
        editor.click("endTour");
        QVERIFY(editor.find("tour") == nullptr && editor.find("tourFrame") == nullptr);
    }

    void itIsOfferedOnceAndBegunAgainFromHelp()
    {
        const Scratch folder;
        {
            EditorFixture first(folder.path());
            openStarter(first, "conquest");
            first.click("endTour");
            QVERIFY(first.find("tour") == nullptr);
        }
        EditorFixture editor(folder.path());
        openStarter(editor, "conquest");
        QVERIFY(editor.find("tour") == nullptr);
        editor.useMenu(Qt::Key_H, {"tourEntry"});
        QCOMPARE(editor.textOf("tourTitle"), "1 of 5: Paint the ground");
        editor.useMenu(Qt::Key_H, {"tourEntry"});

        editor.press(Qt::CTRL | Qt::Key_N);
        editor.useMenu(Qt::Key_H, {"tourEntry"});
        QCOMPARE(editor.scenario().name, "Skirmish");
        QCOMPARE(editor.textOf("tourTitle"), "1 of 6: Paint the ground");
    }

    void itTakesKeysHiddenPanelsAndAnotherOrder()
    {
        EditorFixture editor;
        openStarter(editor, "skirmish");
        editor.press(Qt::CTRL | Qt::Key_F1);
        editor.useMenu(Qt::Key_V, {"menu.Panels", "tilesEntry"});
        expectStep(editor, "Paint the ground", "tool.brush");
        QVERIFY(editor.find("tourPanel") != nullptr);
        editor.find("tourPanel")->forceActiveFocus();
        editor.press(Qt::Key_Return);

        editor.press(Qt::Key_U);
        editor.clickCell({0, 0});
        expectStep(editor, "Paint the ground", "tiles");
        editor.press(Qt::Key_F5);
        expectStep(editor, "Paint the ground", "editMode");
        editor.press(Qt::Key_F5);
        editor.click("tile.difficult");
        editor.clickCell({0, 1});
        expectStep(editor, "Add a wave", "timeline");

        editor.press(Qt::ALT | Qt::Key_PageDown);
        expectStep(editor, "Play it", "playMode");
        editor.press(Qt::ALT | Qt::Key_PageUp);
        expectStep(editor, "Add a wave", "timeline");
        editor.press(Qt::CTRL | Qt::Key_F1);
        QVERIFY(editor.find("tour") == nullptr);
    }
};

HEXWRIGHT_TEST(TourTest)

} // namespace hexwright
