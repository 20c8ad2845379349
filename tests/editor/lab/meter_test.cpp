#include "balance/usage.h"
#include "edit/playtest_edits.h"
#include "editor/lab/pit.h"

namespace hexwright {

class MeterTest : public QObject {
    Q_OBJECT

    static void letItRest(Pit& editor)
    {
        editor.meter().job()->wait();
        editor.settle();
    }

    static double figureOf(const QString& text) { return text.section('%', 0, 0).toDouble(); }

private slots:
    void playsTheGamesOfABatch()
    {
        Pit editor;
        QVERIFY(!editor.meter().playing());
        editor.press(Qt::Key_F4);
        letItRest(editor);
        const std::int64_t games = editor.meter().growingBatch()->games();
        const balance::Tally batch = balance::runBatch(editor.scenario(), {.games = games}, {}).tally;
        QVERIFY(std::abs(figureOf(editor.textOf("meter.1.figure")) - 100 * batch.winRate(0).value) < 0.051);
        VERIFY_CONTAINS(editor.textOf("meterBasis"), "builder");
        QCOMPARE(editor.textOf("meter.1.change"), "");
    }

    void outlivesAStudyOfPlaytestsThatIsCutShort()
    {
        Pit editor;
        editor.workspace().files.loadSamples();
        const Playtest timed{.scenario = editor.scenario().name, .seconds = 2400};
        QVERIFY(editor.document().apply(addPlaytests({timed, timed, timed})));
        // Each start throws the one before out of its simulated games.
        for (int pause = 0; pause < 40; pause += 2) {
            editor.meter().setWanted(false);
            editor.meter().setWanted(true);
            QTest::qSleep(pause);
        }
        editor.settle();
        editor.meter().job()->wait([&] { return !editor.meter().face()->property("length").toString().isEmpty(); });
        VERIFY_CONTAINS(editor.meter().face()->property("length").toString(), "Minutes: ");
    }

    void showsTheChangeSinceTheLastSave()
    {
        Pit editor;
        editor.saveAs(editor.path("pit.hexw"));
        editor.press(Qt::Key_F4);
        editor.change([](ProjectScenario& pit) {
            pit.pieces.push_back({.kind = PieceKind::Unit, .at = {1, 1}, .card = "blue", .seat = 2});
        });
        QVERIFY(editor.meter().outdated());
        letItRest(editor);
        QVERIFY(figureOf(editor.textOf("meter.2.figure")) > 80);
        QVERIFY(editor.textOf("meter.2.change").toDouble() > 30);
        VERIFY_CONTAINS(editor.textOf("meterBasis"), "since the last save");

        editor.press(Qt::CTRL | Qt::Key_S);
        letItRest(editor);
        QCOMPARE(editor.textOf("meter.2.change"), "");
    }

    void anEditThatChangesNoGameShowsNoNoise()
    {
        Pit editor;
        editor.press(Qt::Key_F4);
        editor.change([](ProjectScenario& pit) { pit.tiles.set({9, 9}, tileOf(Terrain::Wall)); });
        letItRest(editor);
        QVERIFY2(editor.textOf("meter.1.change").contains("0.0)"), qPrintable(editor.textOf("meter.1.change")));
    }

    void restsDuringAStroke()
    {
        Pit editor;
        editor.press(Qt::Key_F4);
        EditController& edit = editor.workspace().edit;
        edit.chooseTool("brush");
        edit.chooseTileType("wall");
        const Pointer pointer{{1, 0}, Qt::LeftButton, Qt::LeftButton, {}, centreOf(GridKind::Hex, {1, 0})};
        edit.pointerPressed(pointer);
        QVERIFY(editor.meter().outdated());
        QVERIFY(!editor.meter().playing());
        edit.pointerReleased(pointer);
        editor.settle();
        QCOMPARE(editor.meter().growingBatch()->result().fingerprint, balance::fingerprintOf(editor.scenario()));
    }

    void changesBotsAndSaysWhyItCannotPlay()
    {
        Pit editor;
        editor.press(Qt::Key_F4);
        editor.meter().chooseBot(static_cast<int>(editor.meter().botTitles().indexOf("rush")));
        editor.settle();
        VERIFY_CONTAINS(editor.textOf("meterBasis"), "rush");
        editor.change([](ProjectScenario& pit) { pit.pieces.front().card = "ghost"; });
        editor.settle();
        VERIFY_CONTAINS(editor.textOf("meterProblem"), "ghost");
        QVERIFY(editor.find("meter.1") == nullptr);
        editor.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(editor.textOf("meterProblem"), "");
        QVERIFY(editor.find("meter.1") != nullptr);
    }

    void namesAGameThatRunsAway()
    {
        Pit editor;
        editor.press(Qt::Key_F4);
        editor.change([](ProjectScenario& pit) {
            const Effect later{.kind = EffectKind::Message, .text = "Soon", .after = 9};
            pit.triggers = {{.number = 1, .effects = std::vector(1001, later)}};
        });
        letItRest(editor);
        VERIFY_CONTAINS(editor.textOf("meterProblem"), "game of seed ");
        VERIFY_CONTAINS(editor.textOf("meterProblem"), "more than 1000 delayed effects");
        editor.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(editor.textOf("meterProblem"), "");
        QVERIFY(editor.find("meter.1") != nullptr);
    }

    void laysItsHeatOverTheMap()
    {
        Pit editor;
        MapOverlay& overlay = editor.workspace().analysis.overlay;
        std::shared_ptr<const MapReading> shown;
        connect(&overlay, &MapOverlay::read, this, [&](const auto& reading) { shown = reading; });
        overlay.choose(static_cast<int>(MapOverlay::titles().indexOf(translated(titleOf(balance::Heat::Deaths)))));
        letItRest(editor);
        QVERIFY(shown && !shown->empty());
        overlay.choose(0);
        QVERIFY(!shown);
        QVERIFY(!editor.meter().playing());
    }
};

HEXWRIGHT_TEST(MeterTest)

} // namespace hexwright
