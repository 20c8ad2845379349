#include "editor/support/editor_fixture.h"
#include "support/scratch.h"

namespace hexwright {

class SolutionTest : public QObject {
    Q_OBJECT

    class SolvingDesk : public EditorFixture {
    public:
        explicit SolvingDesk(const QString& sample)
        {
            workspace().load(sourcePath("scenarios/" + sample + ".json"));
            settle();
        }

        /// A busy machine may need more than the first attempt.
        void solveFully()
        {
            workspace().analysis.solution.job()->wait();
            settle();
        }

        const std::vector<OpeningSign>& signs() { return workspace().edit.overlay().openings; }

        std::set<Cell> cellsWith(const QString& label)
        {
            std::set<Cell> cells;
            for (const OpeningSign& sign : signs()) {
                if (sign.label == label)
                    cells.insert(sign.at);
            }
            return cells;
        }
    };

private slots:
    void theAnswerIsPaintedAndFollowsEdits()
    {
        SolvingDesk desk("boards/stack");
        desk.press(Qt::Key_F7);
        desk.solveFully();
        QCOMPARE(desk.textOf("solutionHeadline"), "Seat 1 wins under perfect play, with 1 of 20 openings.");
        QCOMPARE(desk.cellsWith("✓"), (std::set<Cell>{{2, 2}}));
        QCOMPARE(desk.textOf("solutionKey.×"), "loses");
        const QImage painted = desk.window().grabWindow();
        desk.workspace().edit.showOpenings({});
        QVERIFY(desk.window().grabWindow() != painted);

        desk.workspace().edit.chooseTileType("wall");
        desk.drag({4, 0}, {4, 3});
        desk.solveFully();
        QCOMPARE(desk.signs().size(), 16U);
        QCOMPARE(desk.cellsWith("✓"), (std::set<Cell>{{1, 1}}));
        desk.click("closeSolution");
        QVERIFY(desk.signs().empty());
    }

    void strongStonesCallForTheSwap()
    {
        SolvingDesk desk("boards/relay");
        desk.press(Qt::Key_F7);
        desk.solveFully();
        QCOMPARE(desk.cellsWith("⇄"), (std::set<Cell>{{3, 0}, {2, 1}, {1, 2}, {0, 3}}));
    }

    void aPiecesMoveIsAnArrow()
    {
        SolvingDesk desk("boards/scout");
        desk.press(Qt::Key_F7);
        desk.solveFully();
        QCOMPARE(std::ranges::count_if(desk.signs(), [](const OpeningSign& sign) { return sign.from != sign.at; }), 13);
    }

    void aLargeBoardShowsEstimatesWhileItGoesOn()
    {
        SolvingDesk desk("boards/grid");
        desk.press(Qt::Key_F7);
        VERIFY_CONTAINS(desk.textOf("solutionHeadline"), "The winner is unknown");
        VERIFY_CONTAINS(desk.textOf("solutionKey.~%"), "estimate");
        QVERIFY(std::ranges::any_of(desk.signs(), [](const OpeningSign& sign) { return sign.label.startsWith('~'); }));
        QVERIFY(desk.workspace().analysis.solution.job()->running());
        desk.press(Qt::Key_F7);
        QVERIFY(!desk.workspace().analysis.solution.job()->running());
        QVERIFY(desk.signs().empty());
    }

    void otherRulesAreRefused()
    {
        SolvingDesk desk("duel");
        desk.press(Qt::Key_F7);
        VERIFY_CONTAINS(desk.textOf("solutionHeadline"),
                        "Only Circuit, Breach, Cache, Barrage and Citadel can be solved");
    }
};

HEXWRIGHT_TEST(SolutionTest)

} // namespace hexwright
