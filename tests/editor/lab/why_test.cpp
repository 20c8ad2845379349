#include "canvas/board_canvas.h"
#include "editor/lab/picture.h"
#include "editor/lab/pit.h"

namespace hexwright {

class LabWhyTest : public QObject {
    Q_OBJECT

    static constexpr Cell helperAt{1, 1};

    static void giveSeatTwoAHelper(Pit& editor)
    {
        editor.change([](ProjectScenario& pit) {
            pit.targets = {};
            pit.pieces.push_back({.kind = PieceKind::Unit, .at = helperAt, .card = "blue", .seat = 2});
        });
        editor.settle();
    }

    static std::vector<Cell> marked(Pit& editor)
    {
        std::vector<Cell> cells;
        for (const CellMark& mark : editor.lab().tab()->board()->overlay().marks)
            cells.push_back(mark.at);
        return cells;
    }

private slots:
    void theMeterLeadsToTheCauseAndItsGame()
    {
        Pit editor;
        editor.showMeterOf("rush");
        QVERIFY(editor.find("meterWhy") == nullptr);
        giveSeatTwoAHelper(editor);
        editor.click("meterWhy");
        QCOMPARE(editor.textOf("reportTitle"), "What decides “Pit”");
        VERIFY_CONTAINS(editor.textOf("report.0.statement.1.finding"), "come from the unit “blue” at 1,1.");
        VERIFY_CONTAINS(editor.report(), "holds for the bot rush");
        const auto* board = qobject_cast<BoardCanvas*>(editor.find("labBoard"));
        QVERIFY(board != nullptr && board->boundingRect().contains(board->positionOf({0, -3})) &&
                board->boundingRect().contains(board->positionOf({0, 3})));
        QCOMPARE(marked(editor), std::vector{helperAt});

        editor.click("watchEvidence");
        QVERIFY(editor.workspace().navigator.playing());
    }

    void aClickShowsAnotherThing()
    {
        Pit editor;
        editor.besetSeatTwo();
        editor.change([](ProjectScenario& pit) {
            pit.pieces.push_back({.kind = PieceKind::Unit, .at = {0, 3}, .card = "blue", .seat = 2});
        });
        editor.useMenu(Qt::Key_B, {"whyEntry"});
        VERIFY_CONTAINS(editor.textOf("labRemark"), "Takes each thing away");
        editor.enter("games", "400");
        editor.click("runLab");
        QCOMPARE(marked(editor).size(), 6U);
        editor.click("view.1");
        QVERIFY(editor.find("labBoard") == nullptr);
        editor.click("report.1.statement.1.finding");
        QVERIFY(editor.find("labBoard") != nullptr);
        QCOMPARE(marked(editor), (std::vector<Cell>{{0, 3}}));

        const QString path = editor.path("why.html");
        editor.willChoose(path);
        editor.click("exportResult.html");
        VERIFY_CONTAINS(bytesOfFile(path), "alt=\"the unit “blue” at 0,3\"");
    }

    void causesShowBeforeTheEndAndStopKeepsThem()
    {
        Pit editor;
        giveSeatTwoAHelper(editor);
        editor.openLab(Lab::Why);
        editor.choose("bots:add", "rush");
        editor.enter("games", "1000000");
        editor.enter("seconds", "3600");
        LabTab& tab = *editor.lab().tab();
        tab.run();
        QTRY_VERIFY_WITH_TIMEOUT(editor.report().contains("the unit “blue” at 1,1"), 60'000);
        QVERIFY(tab.job()->running() && !tab.exportable());
        tab.job()->stop();
        editor.settle();
        VERIFY_CONTAINS(editor.report(), "the unit “blue” at 1,1");
        VERIFY_CONTAINS(editor.report(), "It was stopped");
        QVERIFY(tab.exportable());
    }

    void itHasTheCommandsLimitOfGames()
    {
        Pit editor;
        editor.openLab(Lab::Why);
        editor.enter("games", "1000001");
        VERIFY_CONTAINS(editor.textOf("problem.games"), "to 1000000");
    }

    void theManualsPicture()
    {
        if (folderOfPictures().isEmpty())
            QSKIP("It plays for a minute");
        EditorFixture editor;
        Scenario duel = editor.scenario();
        duel.targets.bots = {"builder"};
        duel.pieces.push_back({.kind = PieceKind::Unit, .at = {-6, 4}, .card = "bulwark", .seat = 1});
        QVERIFY(editor.document().apply(importScenario(duel), {duel.name}));
        editor.useMenu(Qt::Key_B, {"whyEntry"});
        editor.enter("seconds", "300");
        editor.click("runLab");
        QVERIFY(editor.find("watchEvidence") != nullptr);
        picture(editor, "why.png");
    }
};

HEXWRIGHT_TEST(LabWhyTest)

} // namespace hexwright
