#include "editor/tools/drawing_desk.h"

#include <QClipboard>
#include <QGuiApplication>

namespace hexwright {

class PastingTest : public QObject {
    Q_OBJECT

private slots:
    void aCutIsPastedTurnedAndFlippedAsItsGhostShows()
    {
        DrawingDesk desk;
        desk.click("tile.loot");
        desk.drag({4, 1}, {4, 3});
        desk.press(Qt::Key_P);
        desk.clickCell({4, 1});
        desk.press(Qt::Key_R);
        desk.drag({4, 3}, {4, 1});
        desk.press(Qt::CTRL | Qt::Key_X);
        QCOMPARE(desk.scenario().tiles.size(), 58);

        desk.press(Qt::CTRL | Qt::Key_V);
        desk.hover({3, 6});
        desk.press(Qt::Key_Z);
        QCOMPARE(desk.ghost(), (Cells{{2, 7}, {3, 6}, {4, 5}}));
        desk.click("do.flip-across");
        const Cells expected{{2, 6}, {3, 6}, {4, 6}};
        QCOMPARE(desk.ghost(), expected);
        QCOMPARE(desk.edit().overlay().ghostTokens.at(0).at, (Cell{2, 6}));
        desk.clickCell({3, 6});
        QCOMPARE(desk.tilesOf(Terrain::Loot), expected);
        QVERIFY(desk.scenario().pieces.at(0) ==
                (Piece{.kind = PieceKind::Spawn, .at = {2, 6}, .name = "A", .facing = 5}));
        QCOMPARE(desk.selected(), expected);
        QCOMPARE(desk.edit().tool(), "select");
        desk.undo();
        QVERIFY(desk.tilesOf(Terrain::Loot).empty());
    }

    void theClipboardsTextCarriesTypesAndCardsToAnotherProject()
    {
        {
            DrawingDesk source;
            source.prepare([](ProjectScenario& map) {
                map.tileTypes = {{.id = "ice"}, {.id = "lava", .behavesAs = Terrain::Trap}};
                map.tiles.set({4, 3}, {firstCustomType + 1});
                map.lanes = {{.name = "West", .hexes = {{4, 4}, {4, 5}}}};
            });
            source.press(Qt::Key_N);
            source.clickCell({4, 4});
            source.press(Qt::Key_R);
            source.drag({4, 3}, {4, 5});
            source.click("do.copy");
        }
        // As it would come from another process.
        QGuiApplication::clipboard()->setText(QGuiApplication::clipboard()->text());

        DrawingDesk desk;
        desk.click("do.paste");
        desk.clickCell({5, 2});
        QCOMPARE(desk.tilesOf(Terrain::Trap), (Cells{{5, 1}}));
        QCOMPARE(desk.scenario().tileTypes.size(), 1U);
        QCOMPARE(desk.scenario().lanes.at(0).hexes, (Cells{{5, 2}, {5, 3}}));
        QVERIFY(desk.project().findCard(desk.project().findCard(desk.scenario().pieces.at(0).card)->spawns) != nullptr);
    }

    void otherTextIsRefused()
    {
        DrawingDesk desk;
        QGuiApplication::clipboard()->setText("a shopping list");
        desk.press(Qt::CTRL | Qt::Key_V);
        VERIFY_CONTAINS(desk.textOf("toast"), "no part of a map");
        QGuiApplication::clipboard()->setText(
            R"({"format": "hexwright", "version": 1, "grid": "square", "tiles": [{"at": [0, 0]}]})");
        desk.press(Qt::CTRL | Qt::Key_V);
        VERIFY_CONTAINS(desk.textOf("toast"), "squares");
        QCOMPARE(desk.edit().tool(), "select");
    }

    void aDuplicatedStartTakesTheNextSeat()
    {
        DrawingDesk desk;
        desk.press(Qt::Key_S);
        desk.clickCell({4, 2});
        desk.press(Qt::CTRL | Qt::Key_D);
        desk.clickCell({4, 6});
        QCOMPARE(desk.scenario().pieces.at(1).seat, 2);
        QCOMPARE(desk.scenario().pieces.at(1).card, desk.scenario().pieces[0].card);
    }

    void aStampIsKeptForTheNextWindow()
    {
        const QTemporaryDir home;
        {
            DrawingDesk desk(home.path());
            desk.click("tile.wall");
            desk.drag({4, 2}, {4, 4});
            desk.press(Qt::Key_R);
            desk.drag({4, 2}, {4, 4});
            for (int times = 0; times < 2; ++times) {
                desk.click("do.keep-stamp");
                desk.enter("stampName", "../Wall 1/2");
            }
            VERIFY_CONTAINS(desk.textOf("stampProblem"), "taken");
        }
        DrawingDesk desk(home.path());
        desk.press(Qt::Key_V);
        desk.choose("stamp", "../Wall 1/2");
        desk.drag({2, 4}, {3, 4});
        QCOMPARE(desk.tilesOf(Terrain::Wall), (Cells{{2, 3}, {2, 4}, {2, 5}, {3, 3}, {3, 4}, {3, 5}}));
        desk.undo();
        QVERIFY(!desk.document().canUndo());
        desk.click("field.deleteStamp");
        QVERIFY(StampShelf().names().isEmpty());
        desk.rightClick({4, 4});
        QCOMPARE(desk.edit().tool(), "select");
    }
};

HEXWRIGHT_TEST(PastingTest)

} // namespace hexwright
