#include "editor/generator/small_maps.h"
#include "editor/lab/pit.h"
#include "qtbase/text.h"

namespace hexwright {

class EvenOutWindowTest : public QObject {
    Q_OBJECT

    static void openLopsided(Pit& editor)
    {
        const Scenario map = lopsidedMap();
        QVERIFY(editor.document().apply(importScenario(map), {map.name}));
        editor.settle();
    }

    static void finish(Pit& editor)
    {
        editor.workspace().evener.evening.job()->wait();
        editor.settle();
    }

    static void evenOutFromMenu(Pit& editor)
    {
        editor.useMenu(Qt::Key_M, {"evenOutEntry"});
        finish(editor);
    }

    static void waitForVerdict(Pit& editor)
    {
        editor.meter().job()->wait([&] { return editor.meter().face()->seatVerdict().has_value(); });
        editor.settle();
    }

private slots:
    void theMetersFindingLeadsToOneUndoStep()
    {
        Pit editor;
        openLopsided(editor);
        const Scenario before = editor.scenario();
        editor.press(Qt::Key_F4);
        waitForVerdict(editor);
        editor.press(Qt::Key_F4);
        VERIFY_CONTAINS(editor.textOf("finding.seat.unfair"), "In games of regular players, seat");
        QCOMPARE(editor.textOf("findingCount"), "1 finding");

        editor.click("fix.seat.unfair");
        finish(editor);
        const MapEvener& evener = editor.workspace().evener;
        const balance::EvenedMap evened = evener.evening.result().value();
        QVERIFY(editor.scenario() == before && evener.before.board() == viewOf(before));
        QCOMPARE(evener.after.overlay().marks.size(), evened.changedCells.size());
        for (const CellMark& mark : evener.after.overlay().marks)
            QCOMPARE(mark.label.startsWith('+'), evened.map.tiles.at(mark.at).level > before.tiles.at(mark.at).level);
        VERIFY_CONTAINS(editor.textOf("evenBeforeTitle"), translated(evened.before.text()));
        VERIFY_CONTAINS(editor.textOf("evenAfterTitle"), translated(evened.after.text()));
        editor.click("confirmEvenOut");
        QVERIFY(editor.scenario() == evened.map && evened.map != before);
        QCOMPARE(editor.textOf("findingCount"), "Nothing found");
        editor.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(editor.scenario() == before);
    }

    void aVerdictLastsUntilTheGamesChangeAndCanBeAccepted()
    {
        Pit editor;
        editor.besetSeatTwo();
        QVERIFY(!editor.textOf("finding.seat.unfair").contains("In games"));
        editor.showMeterOf("builder");
        waitForVerdict(editor);
        editor.press(Qt::Key_F4);
        editor.click("accept.seat.unfair");
        editor.enter("acceptReason", "A handicap");
        VERIFY_CONTAINS(editor.textOf("finding.seat.unfair"), "Accepted: A handicap");
        VERIFY_CONTAINS(editor.textOf("finding.seat.unfair"), "In games of the bot builder, seat 1 wins");
        editor.change([](ProjectScenario& pit) { pit.tiles.set({0, 1}, plainTile); });
        editor.settle();
        QVERIFY(!editor.textOf("finding.seat.unfair").contains("In games"));
    }

    void evenGamesRefuteTheGuess()
    {
        Pit editor;
        // Nobody goes down this spur, which is all nearest to seat 1.
        editor.change([](ProjectScenario& pit) {
            for (int r = -40; r < -3; ++r)
                pit.tiles.set({0, r}, plainTile);
        });
        editor.settle();
        QVERIFY(editor.find("finding.seat.unfair") != nullptr);
        editor.showMeterOf("builder");
        waitForVerdict(editor);
        QVERIFY(editor.find("finding.seat.unfair") == nullptr);
    }

    void locksAndLockedLayersStay()
    {
        Pit editor;
        openLopsided(editor);
        editor.change([](ProjectScenario& map) {
            map.tiles.forEach([&](Cell cell, Tile /*tile*/) {
                if (cell.q < 7)
                    map.locked.push_back(cell);
            });
            std::ranges::sort(map.locked);
        });
        const Scenario before = editor.scenario();
        editor.document().layers()->toggleLocked("starts");
        evenOutFromMenu(editor);
        editor.click("confirmEvenOut");
        const Scenario& after = editor.scenario();
        QVERIFY(after.tiles != before.tiles && after.pieces == before.pieces && after.locked == before.locked);
        for (const Cell cell : before.locked)
            QVERIFY(after.tiles.at(cell) == before.tiles.at(cell));

        editor.document().layers()->toggleLocked("tiles");
        evenOutFromMenu(editor);
        VERIFY_CONTAINS(editor.textOf("eveningVerdict"), "“Tiles” is locked or hidden");
        QVERIFY(editor.find("confirmEvenOut") == nullptr);
    }

    void itSaysWhyItChangesNothing()
    {
        Pit editor;
        QString refusal;
        connect(&editor.document(), &Document::refused, this, [&](const QString& cause) { refusal = cause; });
        evenOutFromMenu(editor);
        QVERIFY(editor.workspace().evener.evening.fair() && editor.find("confirmEvenOut") == nullptr);
        editor.click("closeEvenOut");

        editor.useMenu(Qt::Key_M, {"evenOutEntry"});
        editor.change([](ProjectScenario& pit) { pit.pieces[1].card = "nobody"; });
        editor.settle();
        VERIFY_CONTAINS(refusal, "changed meanwhile");
        QVERIFY(editor.find("closeEvenOut") == nullptr);

        evenOutFromMenu(editor);
        VERIFY_CONTAINS(editor.textOf("eveningVerdict"), "nobody");
        editor.click("closeEvenOut");

        editor.change([](ProjectScenario& pit) { pit.pieces.pop_back(); });
        evenOutFromMenu(editor);
        QCOMPARE(refusal, sentence(balance::obstacleToEvening(editor.scenario()).value()));
    }
};

HEXWRIGHT_TEST(EvenOutWindowTest)

} // namespace hexwright
