#include "edit/scenario_edits.h"
#include "editor/hand_play/workshop.h"
#include "qtbase/text.h"

namespace hexwright {

class HandPlayTest : public QObject {
    Q_OBJECT

    static QString labelAt(Workshop& editor, Cell cell)
    {
        for (const CellMark& mark : editor.play().overlay().marks) {
            if (mark.at == cell && mark.kind == MarkKind::Reachable)
                return mark.label;
        }
        return {};
    }

private slots:
    void anOrderedDroneArrivesTwoRoundsLaterAndIsCommanded()
    {
        Workshop editor;
        editor.orderAndWait();
        QCOMPARE(editor.play().round(), 3);
        QCOMPARE(editor.unitAt(Workshop::synthesizer), "lancer");
        QCOMPARE(editor.seatOne().rad, 1);

        editor.endTurn();
        VERIFY_CONTAINS(editor.textOf("turnPrompt"), "click a unit");
        QCOMPARE(editor.textOf("offer.end"), "Pass");
        editor.clickCell(Workshop::synthesizer);
        editor.clickCell({0, 1});
        QCOMPARE(editor.unitAt({0, 1}), "lancer");
        QCOMPARE(editor.textOf("turnPoints"), "AP 2 · Rad 1 · Command points 1");
    }

    void thePickerRunsOutThoughItIsReopened()
    {
        using namespace std::chrono_literals;
        Countdown::Time now;
        Workshop editor;
        editor.hand().countdown().setClock([&now] { return now; });
        editor.beginByHand();
        editor.clickCell(Workshop::synthesizer);
        QCOMPARE(editor.textOf("secondsLeft"), "30 s");
        VERIFY_CONTAINS(editor.textOf("pickFacts.0").simplified(), "HP 5 · AP 3 Quick.");

        now += 20s;
        QTRY_COMPARE(editor.textOf("secondsLeft"), "10 s");
        editor.press(Qt::Key_Escape);
        QVERIFY(editor.find("pick.0") == nullptr);
        editor.clickCell(Workshop::synthesizer);
        QVERIFY(editor.find("pick.0") != nullptr);
        QCOMPARE(editor.textOf("secondsLeft"), "10 s");

        now += 10s;
        QTRY_VERIFY(editor.find("pick.0") == nullptr);
        QCOMPARE(editor.play().game()->log().back().kind->id, "timeout");
        QCOMPARE(editor.seatOne().ap, 2);
        QCOMPARE(editor.seatOne().rad, 5);
        QCOMPARE(labelAt(editor, Workshop::synthesizer), "");
    }

    void costsAreShownAndAnIllegalClickSaysWhy()
    {
        Workshop editor;
        editor.beginByHand();
        QCOMPARE(editor.textOf("turnPrompt"), "Seat 1, your turn: Warden");
        QCOMPARE(labelAt(editor, {2, 0}), "1 AP");
        QCOMPARE(labelAt(editor, Workshop::synthesizer), "4 Rad");
        const Match& match = editor.play().game()->match();
        const std::uint64_t before = match.hash();
        editor.clickCell({7, -3});
        QCOMPARE(editor.textOf("toast"),
                 sentence(editor.play().rules()->presenter().whyNothingAt(match, 1, Workshop::home, {7, -3})));
        editor.drag({2, 0}, {3, 0});
        QCOMPARE(match.hash(), before);
    }

    void oneClickWalksAWholePath()
    {
        Workshop editor;
        editor.beginByHand();
        QCOMPARE(labelAt(editor, {3, 0}), "2 AP");
        editor.hover({3, 0});
        QTRY_COMPARE(editor.textOf("clickPreview"), "Move: 2 AP, 2 left");
        editor.clickCell({3, 0});
        QCOMPARE(editor.unitAt({3, 0}), "warden");
        QCOMPARE(editor.seatOne().ap, 2);
        editor.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(editor.unitAt(Workshop::home), "warden");

        for (int marks = 0; marks < 9 && editor.play().hovered() != Cell{3, 0}; ++marks)
            editor.press(Qt::Key_Down);
        editor.press(Qt::Key_Return);
        QCOMPARE(editor.unitAt({3, 0}), "warden");
    }

    void theGoalThePickerAndRemarksLieBesideTheBoard()
    {
        Workshop editor;
        editor.window().resize(1280, 720);
        editor.beginByHand();
        QCOMPARE(editor.textOf("goal.win"), "Be the last side standing");
        QCOMPARE(editor.textOf("goal.limit.gauge"), "Round 1 of 50, then nobody wins");
        editor.clickCell({7, -3});
        editor.clickCell(Workshop::synthesizer);
        const auto placeOf = [&](const char* name) {
            const QQuickItem* item = editor.find(name);
            return item == nullptr ? QRectF() : item->mapRectToScene(item->boundingRect());
        };
        QVERIFY(placeOf("goals").contains(placeOf("goal.limit.gauge")));
        for (const char* name : {"goals", "pick.0", "toast"})
            QVERIFY2(QRectF(0, 0, 1280, 720).contains(placeOf(name)) && !placeOf(name).intersects(placeOf("canvas")),
                     name);
    }

    void movesAndItemsAreTakenBack()
    {
        Workshop editor;
        editor.beginByHand();
        QVERIFY(!editor.find("takeBack")->isEnabled());
        editor.clickCell({2, 0});
        const RowList& buttons = *editor.hand().buttons();
        editor.click("offer." + buttons.row(0).key);
        QCOMPARE(editor.seatOne().rad, 7);
        editor.click("takeBack");
        QCOMPARE(editor.seatOne().rad, 5);
        QCOMPARE(editor.unitAt({2, 0}), "warden");
        editor.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(editor.unitAt(Workshop::home), "warden");
        QCOMPARE(editor.seatOne().ap, 4);
    }

    void aSeatIsTakenOverAndHandedBack()
    {
        Workshop editor;
        editor.press(Qt::CTRL | Qt::Key_Right);
        editor.choose("player.1", "person");
        editor.awaitTurn();
        QCOMPARE(editor.play().round(), 2);
        editor.choose("player.1", "search:50");
        QTRY_VERIFY(editor.play().round() > 2);
    }

    void picksOutlastAResetAndEditing()
    {
        Workshop editor;
        QCOMPARE(editor.textOf("label.briefing"), "Build a <b>drone</b>.");
        editor.choose("seat.1.hero", "Scout");
        QCOMPARE(editor.textOf("label.seat.1.facts").simplified(), "HP 12 · AP 6 · Damage 1–3");
        QCOMPARE(editor.seatOne().maxHp, 17);
        editor.click("field.seat.1.loadout.0");
        editor.beginByHand();
        editor.press(Qt::Key_Home);
        editor.click("rollSeedButton");
        QCOMPARE(editor.seatOne().maxHp, 12);
        editor.press(Qt::Key_F5);
        editor.press(Qt::Key_F5);
        QCOMPARE(editor.seatOne().maxHp, 12);
        QCOMPARE(editor.play().game()->setup().players.front(), "person");

        // A hero that the start no longer offers gives way to its own.
        editor.press(Qt::Key_F5);
        editor.document().apply(changeScenario("Workshop", {}, [](auto& edited) { edited.pieces[1].heroes.clear(); }));
        editor.press(Qt::Key_F5);
        QCOMPARE(editor.unitAt(Workshop::home), "warden");
    }
};

HEXWRIGHT_TEST(HandPlayTest)

} // namespace hexwright
