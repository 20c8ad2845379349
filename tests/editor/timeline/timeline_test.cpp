#include "editor/lab/picture.h"
#include "editor/tools/drawing_desk.h"
#include "model/game_type.h"
#include "support/scratch.h"
#include "timeline/timeline_grid.h"

namespace hexwright {

class TimelineDesk : public DrawingDesk {
public:
    using DrawingDesk::DrawingDesk;

    Timeline& timeline() { return workspace().timeline; }
    TimelineGrid& grid() { return *window().findChild<TimelineGrid*>("timeline"); }
    const Wave& wave(std::size_t index) { return scenario().waves.at(index); }
    int steps() { return document().history().index(); }

    QPoint at(int line, int round) { return grid().mapToScene(grid().frame().boxOf({line, round}).center()).toPoint(); }
    QPoint rightEdgeAt(int line, int round) { return at(line, round) + QPoint(grid().frame().roundWidth / 2 - 3, 0); }

    /// Twelve rounds, the spawn points A and B, and a hero. A lies on a lane.
    void layOut()
    {
        press(Qt::Key_P);
        clickCell({4, 0});
        clickCell({8, 4});
        press(Qt::Key_S);
        clickCell({4, 5});
        prepare([](ProjectScenario& edited) {
            edited.pieces[0].name = "A";
            edited.pieces[1].name = "B";
            edited.lanes = {{.name = "Road", .hexes = {{4, 0}, {4, 1}, {4, 2}}}};
            edited.targets.bots = {"rush"};
        });
        enter("timelineRounds", "12");
    }

    void addWave(int line, int round, const QString& count)
    {
        trace({at(line, round)});
        typeKeys(count);
        press(Qt::Key_Return);
    }
};

class TimelineTest : public QObject {
    Q_OBJECT

private slots:
    /// scripts/screenshots takes the manual's picture here.
    void aLevelOfThreeLanesWithRisingWavesAndABoss()
    {
        TimelineDesk desk;
        desk.press(Qt::CTRL | Qt::Key_N);
        desk.choose("symmetry", "3-way rotation");
        desk.click("placeSpawnPoint");
        desk.clickCell({4, 0});
        desk.press(Qt::Key_L);
        desk.drag({4, 0}, {4, 2});
        desk.press(Qt::Key_S);
        desk.clickCell({5, 2});
        desk.enter("timelineRounds", "14");

        desk.addWave(0, 1, "1");
        desk.trace({desk.rightEdgeAt(0, 1), desk.at(0, 7)});
        desk.trace({desk.at(0, 3), desk.at(0, 3) - QPoint(0, 13)});
        QCOMPARE(desk.scenario().waves.size(), 3U);
        NameSet lanes;
        for (const Wave& wave : desk.scenario().waves) {
            QCOMPARE((QList{wave.round, wave.every, wave.until, wave.count, wave.grows}), (QList{1, 2, 7, 1, 1}));
            lanes.insert(wave.lane);
        }
        QCOMPARE(lanes, namesIn(desk.scenario().lanes, &Lane::name));
        QCOMPARE(lanes.size(), 3U);

        desk.click("addBoss");
        desk.typeKeys("Ogre");
        desk.enter("boss.round", "9");
        QCOMPARE(desk.scenario().waves.size(), 4U);
        QCOMPARE(desk.wave(3).round, 9);
        QCOMPARE(desk.project().findCard(desk.wave(3).card)->name, "Ogre");
        QCOMPARE(teamsOf(desk.scenario()).size(), 1U);
        QCOMPARE(desk.textOf("findingCount"), "Nothing found");

        desk.click("showPressure");
        desk.press(Qt::Key_F4);
        VERIFY_CONTAINS(desk.textOf("meterVerdict"), "The players win");
        const balance::Pressure& pressure = desk.timeline().gauge.pressure();
        QVERIFY(pressure.rounds.at(6).wildHealth > pressure.rounds.at(0).wildHealth);
        if (!folderOfPictures().isEmpty())
            desk.trace({desk.at(0, 1)});
        picture(desk, "timeline.png");
    }

    void wavesAreMadeMovedCopiedAndReshapedWithTheMouse()
    {
        TimelineDesk desk;
        desk.layOut();
        const int before = desk.steps();
        desk.trace({desk.at(0, 2)});
        desk.press(Qt::Key_Escape);
        QVERIFY(desk.find("waveForm") == nullptr);
        desk.addWave(0, 2, "4");
        QCOMPARE((QList{desk.wave(0).round, desk.wave(0).count}), (QList{2, 4}));
        QCOMPARE(desk.selected(), (Cells{{4, 0}, {4, 1}, {4, 2}}));

        desk.trace({desk.at(0, 2), desk.at(1, 3)});
        QCOMPARE(desk.wave(0).point, "B");
        QCOMPARE(desk.selected(), (Cells{{8, 4}}));
        desk.trace({desk.at(1, 3), desk.at(0, 1)}, Qt::ControlModifier);
        QCOMPARE(desk.wave(1).lane, "Road");
        desk.trace({desk.rightEdgeAt(0, 1) + QPoint(6, 0), desk.at(0, 5)});
        desk.trace({desk.at(0, 3), desk.at(0, 4)});
        QCOMPARE((QList{desk.wave(1).every, desk.wave(1).until}), (QList{3, 7}));

        desk.trace({desk.at(1, 9), desk.at(0, 2)});
        QCOMPARE(desk.workspace().inspector.title(), Inspector::tr("%n thing(s) selected", nullptr, 2));
        desk.enter("waves.0.count", "7");
        QCOMPARE((QList{desk.wave(0).count, desk.wave(1).count}), (QList{7, 7}));
        desk.trace({desk.at(0, 1), desk.at(0, 3)});
        QCOMPARE((QList{desk.wave(0).round, desk.wave(1).round, desk.wave(1).until}), (QList{5, 3, 9}));
        QTest::mouseDClick(&desk.window(), Qt::LeftButton, {}, desk.at(1, 5));
        desk.settle();
        desk.enter("wave.grows", "2");
        QCOMPARE((QList{desk.wave(0).grows, desk.wave(1).grows}), (QList{2, 0}));
        desk.press(Qt::Key_Delete);
        QCOMPARE(desk.scenario().waves.size(), 1U);

        desk.trace({desk.rightEdgeAt(TimelineCell::ruler, 12), desk.rightEdgeAt(TimelineCell::ruler, 10)});
        QCOMPARE(desk.textOf("field.timelineRounds"), "10");
        QCOMPARE(desk.steps(), before + 10);
    }

    void keysDoTheSame()
    {
        TimelineDesk desk;
        desk.layOut();
        desk.press(Qt::Key_Right);
        desk.press(Qt::Key_Return);
        desk.press(Qt::Key_Return);
        for (const QKeyCombination keys : std::initializer_list<QKeyCombination>{
                 Qt::Key_Right, Qt::Key_Down, Qt::Key_Plus, Qt::SHIFT | Qt::Key_Right, Qt::SHIFT | Qt::Key_Up})
            desk.press(keys);
        const Wave made = desk.wave(0);
        QCOMPARE(made.point, "B");
        QCOMPARE((QList{made.round, made.count, made.every, made.until, made.grows}), (QList{3, 4, 2, 5, 1}));

        desk.press(Qt::CTRL | Qt::Key_D);
        QCOMPARE(desk.wave(1).round, 6);
        desk.press(Qt::CTRL | Qt::Key_X);
        desk.press(Qt::Key_Up);
        desk.press(Qt::CTRL | Qt::Key_V);
        QCOMPARE(desk.wave(1).point, "A");
        QCOMPARE(desk.wave(1).until, 8);
        desk.press(Qt::CTRL | Qt::Key_A);
        desk.press(Qt::Key_Delete);
        QVERIFY(desk.scenario().waves.empty());
        desk.undo();
        QCOMPARE(desk.scenario().waves.size(), 2U);
    }

    void aRoundTriggerIsDraggedLikeAWave()
    {
        TimelineDesk desk;
        desk.layOut();
        desk.click("addTrigger");
        desk.trace({desk.at(2, 1), desk.at(0, 6)});
        QCOMPARE(desk.textOf("field.triggers.0.round"), "6");
        desk.click("addTrigger");
        desk.choose("triggers.1.when", "The map is cleared");
        desk.enter("triggerOrder", "1");
        QCOMPARE(desk.scenario().triggers.at(0).when, TriggerKind::Cleared);
    }

    void pressureIsMeasuredWithoutThePanelAndARoundShowsItsBoard()
    {
        TimelineDesk desk;
        desk.layOut();
        desk.addWave(0, 2, "2");
        desk.click("showPressure");
        const PressureGauge& gauge = desk.timeline().gauge;
        QVERIFY(desk.find("meterPanel") == nullptr && !gauge.stale());
        QCOMPARE(gauge.pressure().rounds.at(0).wildFigures, 0);
        QCOMPARE(gauge.pressure().rounds.at(1).wildFigures, 2);

        const auto critters = [&] {
            return std::ranges::count(desk.workspace().board()->board().tokens, TokenKind::Critter, &Token::kind);
        };
        desk.trace({desk.at(TimelineCell::ruler, 2)});
        QCOMPARE(desk.textOf("typicalRound"), "Round 2 of a typical game");
        QVERIFY(critters() > 0);
        desk.press(Qt::Key_Left);
        QCOMPARE(desk.textOf("typicalRound"), "Round 1 of a typical game");
        desk.press(Qt::Key_Escape);
        QCOMPARE(desk.workspace().board(), &desk.edit());

        desk.trace({desk.at(TimelineCell::ruler, 2)});
        desk.timeline().setRounds(11);
        QVERIFY(gauge.stale() && gauge.known());
        QCOMPARE(critters(), 0);
        QVERIFY(desk.find("typicalRound") == nullptr);
    }

    void aLongerBatchOfTheLabServesUntilTheGamesChange()
    {
        TimelineDesk desk;
        desk.layOut();
        desk.addWave(0, 2, "2");
        desk.enter("timelineRounds", "3");
        desk.click("showPressure");
        const std::int64_t own = desk.timeline().gauge.pressure().games;
        const balance::Plan plan{.games = own + 10};
        emit desk.workspace().lab.batchPlayed(std::make_shared<const balance::BatchResult>(
            balance::runBatch(desk.scenario(), plan, {1, Progress(), balance::TallyDetail::Rounds})));
        QCOMPARE(desk.timeline().gauge.pressure().games, own + 10);
        desk.enter("timelineRounds", "2");
        QCOMPARE(desk.timeline().gauge.pressure().rounds.size(), 2U);
    }

    void itScrollsToWhatIsSelectedInALongScenario()
    {
        TimelineDesk desk;
        desk.layOut();
        desk.prepare([](ProjectScenario& edited) {
            edited.options["roundLimit"] = std::int64_t{1000};
            for (int round = 3; round <= 900; round += 3)
                edited.triggers.push_back({.number = round});
        });
        desk.workspace().selection.selectOnTimeline({.triggers = {299}});
        QVERIFY(desk.grid().body().adjusted(-1, -1, 1, 1).contains(desk.grid().frame().boxOf({301, 900})));
        desk.click("fitTimeline");
        QCOMPARE(desk.grid().view().width(), 1);
    }

    void itFoldsIsRememberedAndTakesNoRoomUnderOtherRules()
    {
        const Scratch folder;
        {
            TimelineDesk first(folder.path());
            const double height = first.canvas().height();
            first.useMenu(Qt::Key_V, {"timelineEntry"});
            QVERIFY(first.canvas().height() > height + 100);
        }
        TimelineDesk desk(folder.path());
        QVERIFY(desk.find("timeline") == nullptr);
        desk.click("foldTimeline");
        QVERIFY(desk.find("timeline") != nullptr);
        desk.choose("rules", "Layout only");
        QVERIFY(desk.find("timelinePanel") == nullptr);
    }
};

HEXWRIGHT_TEST(TimelineTest)

} // namespace hexwright
