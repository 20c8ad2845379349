#include "editor/lab/pit.h"
#include "store/results.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace hexwright {

class LabGamesTest : public QObject {
    Q_OBJECT

    static QByteArray exported(Pit& editor, const QString& format)
    {
        const QString path = editor.path("result." + format);
        editor.willChoose(path);
        editor.click("exportResult." + format);
        return bytesOfFile(path);
    }

    static void strengthenSeatTwo(Pit& editor)
    {
        editor.change([](ProjectScenario& pit) {
            pit.pieces.push_back({.kind = PieceKind::Unit, .at = {1, 1}, .card = "blue", .seat = 2});
        });
        editor.settle();
    }

private slots:
    void opensOnGamesOfTheScenario()
    {
        Pit editor;
        editor.press(Qt::Key_F6);
        VERIFY_CONTAINS(editor.textOf("reportTitle"), "Pit");
        VERIFY_CONTAINS(editor.textOf("reportBasis"), "builder");
        VERIFY_CONTAINS(editor.report(), "could be chance");
        QVERIFY(editor.find("report.0.chart")->height() > 50);

        editor.click("view.1");
        QVERIFY(editor.find("labBoard") != nullptr);
        QVERIFY(editor.find("report") == nullptr);
        editor.press(Qt::Key_F6);
        QVERIFY(editor.find("labBoard") == nullptr);
        QVERIFY(editor.find("canvas") != nullptr);
    }

    void regularPlaysUnlessABotIsNamed()
    {
        Pit editor;
        editor.press(Qt::Key_F6);
        editor.enter("games", "10");
        editor.change([](ProjectScenario& pit) { pit.targets.bots.clear(); });
        editor.click("runLab");
        VERIFY_CONTAINS(editor.textOf("reportBasis"), "Bots: regular");
    }

    void exportsTheGamesThatTheFormAskedFor()
    {
        Pit editor;
        editor.press(Qt::Key_F6);
        editor.enter("games", "120");
        editor.enter("seed", "7");
        editor.choose("bots:add", "rush");
        editor.choose("bots:add", "random");
        editor.click("field.rotateBots");
        editor.click("runLab");
        VERIFY_CONTAINS(editor.report(), "rush wins more than random");

        const balance::Plan plan{7, 120, {.bots = {"rush", "random"}, .rotateBots = true}};
        const QJsonObject expected =
            QJsonDocument::fromJson(writeResultJson(runBatch(editor.scenario(), plan, {}), {}).c_str()).object();
        QVERIFY(!expected["hash"].toString().isEmpty());
        QCOMPARE(QJsonDocument::fromJson(exported(editor, "json"))["hash"], expected["hash"]);
        VERIFY_CONTAINS(exported(editor, "html"), "<svg");
        VERIFY_CONTAINS(exported(editor, "csv"), "rush");
    }

    void playsAllThreeSkillsWhenAsked()
    {
        Pit editor;
        editor.press(Qt::Key_F6);
        VERIFY_CONTAINS(editor.report(), "This report holds for the bot builder.");
        editor.enter("games", "6");
        editor.click("field.skills");
        editor.enter("expertGames", "2");
        editor.click("runLab");
        VERIFY_CONTAINS(editor.report(), "the bot builder, novices, regular players and experts");
        const QJsonDocument result = QJsonDocument::fromJson(exported(editor, "json"));
        QCOMPARE(result["skills"][1]["games"].toInt(), 6);
        QCOMPARE(result["skills"][2]["games"].toInt(), 2);
    }

    void showsTheShortestAndTheLongestGameAndReturns()
    {
        Pit editor;
        editor.press(Qt::Key_F6);
        const balance::Histogram rounds = balance::runBatch(editor.scenario(), {.games = 1000}, {}).tally.rounds;
        PlayController& play = editor.workspace().play;
        play.setSpeed(64);
        for (const auto& [game, last] :
             {std::pair("shortest", rounds.percentile(0)), {"longest", rounds.percentile(1)}}) {
            editor.click(QStringLiteral("field.watch.") + game);
            VERIFY_CONTAINS(editor.textOf("recordingNotice"), game);
            editor.press(Qt::Key_P);
            QTRY_VERIFY(!play.running());
            QCOMPARE(play.round(), last);
            editor.press(Qt::Key_F5);
            QVERIFY(editor.find("runLab") != nullptr);
        }
    }

    void cancelKeepsTheGamesThatWereFinished()
    {
        Pit editor;
        editor.press(Qt::Key_F6);
        editor.enter("games", "2000000");
        LabTab& tab = *editor.lab().tab();
        tab.run();
        QTRY_VERIFY_WITH_TIMEOUT(tab.job()->fraction() > 0, 60'000);
        tab.job()->stop();
        editor.settle();
        VERIFY_CONTAINS(editor.textOf("reportBasis"), "Stopped before game");
        VERIFY_CONTAINS(editor.report(), "Average rounds");
    }

    void saysWhyAScenarioCannotBePlayed()
    {
        Pit editor;
        editor.change([](ProjectScenario& pit) { pit.pieces.front().card = "ghost"; });
        editor.press(Qt::Key_F6);
        VERIFY_CONTAINS(editor.textOf("labRemark"), "ghost");
        QVERIFY(editor.find("exportResult.html") == nullptr);
    }

    void keepsResultsWithTheirRevisionAndComparesThem()
    {
        Pit editor;
        const QString path = editor.path("pit.hexw");
        editor.saveAs(path);
        editor.press(Qt::Key_F6);
        QCOMPARE(listResults(path).size(), 1U);

        strengthenSeatTwo(editor);
        editor.openLab(Lab::Results);
        QVERIFY(editor.find("label.waiting") != nullptr);
        QCOMPARE(listResults(path).size(), 1U);
        editor.press(Qt::CTRL | Qt::Key_S);
        const std::vector<KeptResult> kept = listResults(path);
        QCOMPARE(kept.size(), 2U);
        QCOMPARE(kept[1].revision.number, kept[0].revision.number + 1);
        QVERIFY(!editor.document().modified());

        editor.click(QStringLiteral("label.result.%1").arg(kept[1].number));
        editor.choose("compare", "Revision 1 · Games: 1000 · builder");
        VERIFY_CONTAINS(editor.report(), "A real change");

        editor.click("field.drop");
        QCOMPARE(listResults(path).size(), 2U);
        editor.click("field.drop");
        QCOMPARE(listResults(path).size(), 1U);
    }
};

HEXWRIGHT_TEST(LabGamesTest)

} // namespace hexwright
