#include "canvas/board_canvas.h"
#include "editor/support/editor_fixture.h"
#include "support/scratch.h"

namespace hexwright {

class TerritoryPlayTest : public QObject {
    Q_OBJECT

    static PlayController& playOf(EditorFixture& editor) { return editor.workspace().play; }

    static void awaitTurn(EditorFixture& editor)
    {
        QTRY_VERIFY(editor.workspace().hand.awaited());
        editor.settle();
    }

    static void endTurn(EditorFixture& editor)
    {
        editor.click("offer.end");
        awaitTurn(editor);
    }

    static void beginByHand(EditorFixture& editor, const QString& file, int persons)
    {
        editor.open(file);
        playOf(editor).setSpeed(64);
        editor.press(Qt::Key_F5);
        playOf(editor).restart({"marshal"}, {});
        editor.settle();
        for (int seat = 1; seat <= persons; ++seat)
            editor.choose(QStringLiteral("player.%1").arg(seat), "person");
        editor.click("beginGame");
        awaitTurn(editor);
    }

    static std::vector<Cell> pathFrom(EditorFixture& editor, Cell from)
    {
        for (const SeatPath& path : playOf(editor).board().paths) {
            if (path.cells.front() == from)
                return path.cells;
        }
        return {};
    }

    static TileSign signAt(EditorFixture& editor, Cell cell)
    {
        const std::vector<TileSign>& signs = playOf(editor).board().signs;
        const auto sign = std::ranges::find(signs, cell, &TileSign::at);
        return sign == signs.end() ? TileSign{} : *sign;
    }

    static QString factsAt(EditorFixture& editor, Cell cell)
    {
        editor.hover(cell);
        editor.settle();
        return editor.textOf("cellDescription");
    }

private slots:
    void aPersonSetsARuleAndAPathAndTakesATile()
    {
        const Cell own{4, 3};
        const Cell free{5, 3};
        EditorFixture editor;
        beginByHand(editor, sourcePath("scenarios/m0.txt"), 1);
        QCOMPARE(editor.textOf("seatFigures.1"), "Tiles 7 · Units 6");
        QCOMPARE(editor.textOf("turnPoints"), "Orders left: 3 of 3");
        VERIFY_CONTAINS(factsAt(editor, {3, 3}), "level 6 · seat 1\nHome base, claim HP 10500 of 10500");

        editor.clickCell(own);
        editor.click("offer.spawn 4,3");
        QVERIFY(signAt(editor, own).spawns);
        QCOMPARE(editor.textOf("turnPrompt"), "Tile 4,3: click where its path should lead");
        QCOMPARE(std::ranges::count(playOf(editor).overlay().marks, CellMark{free, MarkKind::Reachable, "1"}), 1);
        editor.clickCell(free);
        QVERIFY(pathFrom(editor, own) == std::vector({own, free}));
        QCOMPARE(editor.textOf("turnPoints"), "Orders left: 1 of 3");

        endTurn(editor);
        QCOMPARE(playOf(editor).board().tiles.at(free).owner, 0);
        endTurn(editor);
        QCOMPARE(playOf(editor).board().tiles.at(free).owner, 1);
        VERIFY_CONTAINS(editor.textOf("seatFigures.1"), "Tiles 8");
    }

    void aPersonChoosesWhatATileSpawns()
    {
        const Cell own{4, 3};
        EditorFixture editor;
        beginByHand(editor, sourcePath("scenarios/m0.json"), 1);
        editor.clickCell(own);
        editor.click("offer.spawn 4,3 gatherer");
        QCOMPARE(signAt(editor, own).emblem, "unit-gatherer");
        endTurn(editor);
        VERIFY_CONTAINS(factsAt(editor, own), "garrison 1, with 1 × Gatherer · unit: Gatherer");
    }

    void aPathLeadsAnywhereByTheRouteShown()
    {
        const Cell home{3, 3};
        const Cell far{4, 9};
        EditorFixture editor;
        beginByHand(editor, sourcePath("scenarios/m0.txt"), 1);
        editor.clickCell({3, 2});
        editor.clickCell(home);
        QVERIFY(pathFrom(editor, {3, 2}).empty());
        editor.hover(far);
        QVERIFY(!playOf(editor).overlay().trails.empty());
        const std::vector<Cell> shown = playOf(editor).overlay().trails.back().cells;
        editor.clickCell(far);
        QVERIFY(shown.back() == far && pathFrom(editor, home) == shown);

        editor.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(pathFrom(editor, home).empty());
        QCOMPARE(editor.textOf("turnPoints"), "Orders left: 3 of 3");

        editor.clickCell({3, 2});
        const auto* canvas = editor.window().findChild<BoardCanvas*>("canvas");
        QTest::mouseClick(&editor.window(), Qt::LeftButton, Qt::ShiftModifier,
                          canvas->mapToScene(canvas->positionOf(home)).toPoint());
        QVERIFY(pathFrom(editor, {3, 2}) == std::vector({Cell{3, 2}, home}));

        editor.clickCell(home);
        editor.press(Qt::Key_Escape);
        QCOMPARE(editor.textOf("turnPrompt"), "Seat 1, your turn: click one of your tiles");
    }

    void aDormantTileShowsItsTimerUntilItIsGained()
    {
        const Cell prize{0, 3};
        Scratch files;
        EditorFixture editor;
        beginByHand(editor, files.write("fall.json", scenarioWith(R"(
            'name': 'Fall', 'rules': 'territory',
            'tiles': [{'at': [0, 0]}, {'at': [0, 1], 'owner': 1, 'garrison': 50}, {'at': [0, 2]},
                      {'at': [0, 3], 'owner': 2, 'level': 4}, {'at': [4, 0]}],
            'pieces': [{'kind': 'start', 'at': [0, 0], 'seat': 1}, {'kind': 'start', 'at': [0, 2], 'seat': 2},
                       {'kind': 'start', 'at': [4, 0], 'seat': 3}])")),
                    1);
        editor.clickCell({0, 1});
        editor.clickCell(prize);
        endTurn(editor);
        QCOMPARE(editor.textOf("seatFigures.2"), "Out");
        QVERIFY(signAt(editor, prize).dormant);
        VERIFY_CONTAINS(factsAt(editor, prize), "Dormant · not occupied");

        endTurn(editor);
        const TileSign sign = signAt(editor, prize);
        QVERIFY(sign.occupier == 1 && sign.timer == 1 && sign.timerEnd == 2);
        VERIFY_CONTAINS(factsAt(editor, prize), "occupied by seat 1, update 1 of 2");

        endTurn(editor);
        QVERIFY(!signAt(editor, prize).dormant);
        VERIFY_CONTAINS(factsAt(editor, prize), "level 4 · seat 1\nClaim HP 1000 of 1000");
    }

    void theMilestonesAreTheRulesOwn()
    {
        EditorFixture editor;
        editor.open(sourcePath("scenarios/m0.txt"));
        editor.press(Qt::Key_F5);
        playOf(editor).restart({"marshal"}, {});
        editor.settle();
        QVERIFY(editor.find("until.mark-flip") == nullptr);
        editor.click("until.mark-tile");
        QTRY_VERIFY(!playOf(editor).running());
        const auto log = playOf(editor).game()->log();
        QVERIFY(std::ranges::count(log, "tile", [](const LogEntry& entry) { return entry.kind->id; }) > 0);
        QVERIFY(!playOf(editor).over());
        editor.press(Qt::CTRL | Qt::Key_5);
        QTRY_VERIFY(playOf(editor).over());
    }
};

HEXWRIGHT_TEST(TerritoryPlayTest)

} // namespace hexwright
