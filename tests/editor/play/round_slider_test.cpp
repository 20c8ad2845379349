#include "catalog/catalog.h"
#include "editor/play/fields.h"
#include "play/round_slider.h"
#include "playback/milestones.h"
#include "rules/arena/events.h"
#include "support/games.h"

#include <QSignalSpy>

namespace hexwright {
namespace {

struct SliderWindow {
    explicit SliderWindow(const Scenario& scenario)
    {
        openScenario(editor, scenario);
        editor.press(Qt::Key_F5);
    }

    [[nodiscard]] QPoint inWindow(QPointF point) const { return strip.mapToScene(point).toPoint(); }
    [[nodiscard]] QPoint onRuler(int round) const { return inWindow({std::max(strip.xOf(round - 0.5), 2.0), 6}); }
    void click(QPoint point) { QTest::mouseClick(&editor.window(), Qt::LeftButton, {}, point); }
    [[nodiscard]] std::string_view lastEvent() const { return play.game()->log().back().kind->id; }

    EditorFixture editor;
    PlayController& play = editor.workspace().play;
    RoundSlider& strip = *editor.window().findChild<RoundSlider*>("roundSlider");
};

Scenario spiderAndWarden()
{
    return fieldWith({{.kind = PieceKind::Unit, .at = {0, -4}, .card = "Spider"},
                      {.kind = PieceKind::Start, .at = {0, 4}, .card = "Warden", .seat = 1}});
}

} // namespace

class RoundSliderTest : public QObject {
    Q_OBJECT

private slots:
    void aClickOrDragGoesToAnyRound()
    {
        SliderWindow shown(loneNest());
        shown.click(shown.onRuler(7));
        QCOMPARE(shown.editor.textOf("playStatus"), "End of round 7");
        const BoardView seventh = shown.play.board();

        QTest::mousePress(&shown.editor.window(), Qt::LeftButton, {}, shown.onRuler(1));
        for (const int round : {19, 3, 0, 7}) {
            QTest::mouseMove(&shown.editor.window(), shown.onRuler(round));
            QTRY_COMPARE(shown.play.round(), round);
        }
        QTest::mouseRelease(&shown.editor.window(), Qt::LeftButton, {}, shown.onRuler(7));
        QVERIFY(shown.play.board() == seventh);
    }

    void itEndsWhereTheScenarioDoes()
    {
        Scenario brief = loneNest();
        brief.options["roundLimit"] = std::int64_t{9};
        QCOMPARE(sliderRounds(Playback(makeRuleSet(brief), {})), 9);
    }

    void keysScrub()
    {
        SliderWindow shown(loneNest());
        shown.editor.press(Qt::Key_PageDown);
        QCOMPARE(shown.play.round(), 10);
        shown.editor.press(Qt::CTRL | Qt::Key_Left);
        QCOMPARE(shown.play.round(), 9);
        shown.editor.press(Qt::Key_PageUp);
        QVERIFY(shown.play.atStart());
        shown.editor.press(Qt::Key_End);
        QTRY_VERIFY(shown.play.over());
    }

    void aMarkSaysWhatItIsAndLeadsThere()
    {
        SliderWindow shown(loneNest());
        shown.click(shown.onRuler(6));
        const auto merge = std::ranges::find(shown.strip.groups(),
                                             shown.play.rules()->events()[arena::EventType::Merge].milestone.value(),
                                             &MilestoneGroup::kind);
        QVERIFY(merge != shown.strip.groups().end());
        const QPoint mark = shown.inWindow(shown.strip.centreOf(*merge));
        QTest::mouseMove(&shown.editor.window(), mark - QPoint(1, 0));
        QTest::mouseMove(&shown.editor.window(), mark);
        VERIFY_CONTAINS(shown.strip.tip(), "Round 5: ");
        shown.click(mark);
        QCOMPARE(shown.lastEvent(), "merge");
        VERIFY_CONTAINS(shown.editor.textOf("cellDescription"), "a swarm of 2");
    }

    void runsUntilTheNextOfAKind()
    {
        SliderWindow shown(loneNest());
        shown.editor.click("until.mark-merge");
        QCOMPARE(shown.play.round(), 5);
        QCOMPARE(shown.lastEvent(), "merge");
        shown.editor.press(Qt::CTRL | Qt::Key_2);
        QCOMPARE(shown.play.round(), 7);

        shown.editor.click("until.mark-hatch");
        QTRY_VERIFY(shown.play.over());
        QCOMPARE(shown.editor.textOf("toast"), "The game ended before another hatching.");
    }

    void stopsWhereAPersonMustPlay()
    {
        PlayController play;
        play.start(makeRuleSet(twoWardens()));
        play.restart({std::string(personPlayer)}, {});
        const QSignalSpy noticed(play.stepper(), &Stepper::noticed);
        play.stepper()->runUntil(play.rules()->events()[arena::EventType::Death].milestone.value());
        play.stepper()->goToRound(5);
        QVERIFY(play.game()->awaitsPerson() && !play.running());
        QCOMPARE(noticed.size(), 2);
        QCOMPARE(noticed.front().front(), "A person must play before the next death.");
    }

    void slowWorkGoesOnBetweenFramesAndCanBeStopped()
    {
        SliderWindow shown(twoWardens(900));
        shown.play.restart({"search:5000"}, {});
        shown.editor.press(Qt::Key_End);
        QVERIFY(shown.play.running());
        const int firstSlice = shown.play.game()->position();
        QTRY_VERIFY(shown.play.game()->position() > firstSlice);
        QVERIFY(shown.editor.find("stopButton") != nullptr);
        shown.editor.press(Qt::Key_Escape);
        QVERIFY(!shown.play.running() && !shown.play.over());

        shown.editor.press(Qt::Key_End);
        shown.editor.press(Qt::Key_F5);
        QVERIFY(!shown.play.running());
    }

    void marksStayApartInALongGame()
    {
        PlayController play;
        play.start(makeRuleSet(loneNest()));
        play.stepper()->goToEnd();
        QTRY_VERIFY(play.over());
        const int flip = play.rules()->events()[arena::EventType::Flip].milestone.value();
        const auto flips = countOf(*play.game(), "flip");
        std::ptrdiff_t grouped = 0;
        double last = -10;
        for (const MilestoneGroup& group : groupMilestones(*play.game(), 10)) {
            if (group.kind != flip)
                continue;
            QVERIFY(group.time >= std::exchange(last, group.time) + 10);
            grouped += std::ssize(group.entries);
        }
        QVERIFY(flips > 10);
        QCOMPARE(grouped, flips);
    }

    void aSelectedWildUnitTellsItsPlanAndIsFollowed()
    {
        SliderWindow shown(spiderAndWarden());
        shown.editor.clickCell({0, -4});
        VERIFY_CONTAINS(shown.editor.textOf("intent"), "Warden");
        const std::vector<BoardTrail> plan{{{{0, -4}, {0, -3}, {0, -2}}, true}};
        QVERIFY(shown.play.overlay().trails == plan);

        shown.play.pointerLeft();
        shown.editor.press(Qt::CTRL | Qt::Key_Right);
        shown.play.pointerLeft();
        QCOMPARE(shown.play.cellName(), "0,-2");
        shown.editor.clickCell({3, 0});
        QVERIFY(shown.editor.find("intent") == nullptr);
    }

    void aClickOnALogLineSelectsItsHex()
    {
        Scenario scenario = loneNest();
        scenario.pieces.front().at = {2, 1};
        SliderWindow shown(scenario);
        shown.editor.click("until.mark-flip");
        shown.editor.clickCell({0, 0});
        const QQuickItem* log = shown.editor.find("log");
        const double bottom = log->property("contentHeight").toDouble();
        shown.click(log->mapToScene({40, bottom - 6}).toPoint());
        QVERIFY(std::ranges::count(shown.play.overlay().marks, CellMark{{2, 1}, MarkKind::Selected}) == 1);
    }
};

HEXWRIGHT_TEST(RoundSliderTest)

} // namespace hexwright
