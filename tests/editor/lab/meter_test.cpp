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
        editor.showMeterOf("builder");
        letItRest(editor);
        const std::int64_t games = editor.meter().growingBatch()->games();
        const balance::Tally batch = balance::runBatch(editor.scenario(), {.games = games}, {}).tally;
        QVERIFY(std::abs(figureOf(editor.textOf("meter.1.figure")) - 100 * batch.winRate(0).value) < 0.051);
        VERIFY_CONTAINS(editor.textOf("meterBasis"), "builder");
        QCOMPARE(editor.textOf("meter.1.change"), "");
    }

    void aTeamIsChosenAndShownByItsSeats()
    {
        Pit editor;
        const std::vector<Piece>& pieces = editor.scenario().pieces;
        const auto second = static_cast<int>(std::ranges::find(pieces, 2, &Piece::seat) - pieces.begin());
        const QString team = QString("pieces.%1.team").arg(second);
        editor.workspace().selection.selectPart({.pieces = {second}});
        editor.settle();
        QCOMPARE(editor.find("field." + team)->property("displayText"), "Team 2: seat 2");
        editor.choose(team, "Team 1: seat 1");
        QCOMPARE(editor.find("field." + team)->property("displayText"), "Team 1: seats 1, 2");
        editor.showMeterOf("builder");
        letItRest(editor);
        QCOMPARE(editor.find("meter.1")->property("entry").value<MeterBar>().seats.label, "1, 2");
        editor.choose(team, "Team 2");
        QCOMPARE(editor.scenario().pieces.at(second).team, 0);
    }

    void beginsWithRegularPlayersAndThenTriesTheOthers()
    {
        Pit editor;
        editor.change([](ProjectScenario& pit) { pit.targets = {}; });
        Meter& meter = editor.meter();
        QStringList verdicts;
        QStringList bases;
        connect(meter.face(), &MeterFace::changed, this, [&] {
            verdicts << meter.face()->property("verdict").value<TonedText>().text;
            bases << meter.face()->property("basis").toString().section(' ', -1);
            QVERIFY(meter.games().hasTriedAll() || !verdicts.back().contains("✓"));
        });
        editor.press(Qt::Key_F4);
        VERIFY_CONTAINS(verdicts.front(), "regular players");
        bases.removeDuplicates();
        QCOMPARE(bases, QStringList{"regular"});

        meter.job()->wait([&] { return meter.games().hasTriedAll(); });
        const QStringList skills = editor.textOf("meterSkills").split('\n');
        QCOMPARE(skills.size(), 2);
        QVERIFY2(skills[0].startsWith("Novices: ") && skills[0].contains(" · Games: "), qPrintable(skills[0]));
        QVERIFY2(skills[1].startsWith("Experts: ") && skills[1].contains(" · Games: "), qPrintable(skills[1]));
        meter.face()->disconnect(this);
    }

    void showsSkillsThatDisagreeAndWithholdsItsTick()
    {
        Pit editor;
        editor.change([](ProjectScenario& pit) { pit.targets = {}; });
        const auto seriesOf = [&](const Scenario& scenario) {
            auto batch = std::make_shared<balance::GrowingBatch>(scenario, balance::Lineup{{"builder"}});
            batch->extend(1000, {});
            return MeterSeries{batch, 1};
        };
        const MeterSeries even = seriesOf(editor.scenario());
        editor.besetSeatTwo();
        const MeterSeries uneven = seriesOf(editor.scenario());
        MeterFace face;
        const auto shown = [&](const MeterSeries& novices, const Targets& targets) {
            face.show({.now = {even, {{Skill::Novice, novices}}}, .targets = targets, .facts = MeterFacts()});
            return face.property("verdict").value<TonedText>().text + '|' +
                   face.property("warning").value<TonedText>().text;
        };
        const Targets loose{.winRate = Band{30, 70}};
        QCOMPARE(shown(even, loose), "✓ Every target is met for the bot builder|");
        QCOMPARE(shown({}, loose), "Every target is met for the bot builder|");
        QVERIFY(shown(uneven, loose).startsWith("Every target is met for the bot builder|✗ It depends on who plays"));
        QVERIFY(shown(uneven, {}).startsWith("✗ Seat 1 is favoured for novices|"));
        QVERIFY(!face.offAim());
        // No number of games tells whether a rate is exactly a half.
        VERIFY_CONTAINS(shown(even, {.winRate = Band{50, 50}}), "△ Win rate of seat 1, for the bot builder: ");
        QVERIFY(!face.offAim());
        shown(even, {.winRate = Band{80, 90}});
        QVERIFY(face.offAim());
    }

    void asksForSuggestionsWhereOnlyNovicesAreUneven()
    {
        Pit editor;
        const auto seriesOf = [&](const char* bot, int games) {
            auto batch = std::make_shared<balance::GrowingBatch>(editor.scenario(), balance::Lineup{{bot}});
            batch->extend(games, {});
            return MeterSeries{batch, 1};
        };
        const MeterSeries regular = seriesOf("regular", 4);
        const MeterSeries even = seriesOf("builder", 300);
        editor.besetSeatTwo();
        const MeterSeries uneven = seriesOf("builder", 300);
        MeterFace face;
        const auto asks = [&](const MeterSeries& own, const MeterSeries& novices) {
            face.show({.now = {own, {{Skill::Novice, novices}}}, .targets = Targets(), .facts = MeterFacts()});
            return face.wantsSuggestions();
        };
        QVERIFY(asks(regular, uneven) && !face.offAim());
        QVERIFY(!asks(regular, even) && !asks(regular, {}));
        // A search with other bots does not ask novices.
        QVERIFY(!asks(even, uneven));
    }

    void outlivesAStudyOfPlaytestsThatIsCutShort()
    {
        Pit editor;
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
        VERIFY_CONTAINS(editor.meter().face()->property("length").toString(), "min each");
    }

    void showsTheChangeSinceTheLastSave()
    {
        Pit editor;
        editor.saveAs(editor.path("pit.hexw"));
        editor.showMeterOf("builder");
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
        editor.showMeterOf("builder");
        editor.change([](ProjectScenario& pit) { pit.tiles.set({9, 9}, tileOf(Terrain::Wall)); });
        letItRest(editor);
        QVERIFY2(editor.textOf("meter.1.change").contains("0.0)"), qPrintable(editor.textOf("meter.1.change")));
    }

    void playsOnThroughAnEditOfArtAlone()
    {
        Pit editor;
        editor.showMeterOf("builder");
        editor.change([](ProjectScenario& pit) {
            pit.layers = {{"Trees"}};
            pit.layers[0].tiles.set({}, plainTile);
        });
        QVERIFY(!editor.meter().outdated());
    }

    void restsDuringAStroke()
    {
        Pit editor;
        editor.showMeterOf("builder");
        EditController& edit = editor.workspace().edit;
        edit.chooseTool("brush");
        edit.chooseTileType("wall");
        const Pointer pointer{{1, 0}, Qt::LeftButton, Qt::LeftButton, {}, centreOf(Tiling(), {1, 0})};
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
        editor.showMeterOf("rush");
        QCOMPARE(editor.textOf("meterSkills"), "");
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
        editor.showMeterOf("builder");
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
