#include "boards.h"
#include "edit/resize.h"
#include "edit/side_symmetry.h"
#include "former_layouts.h"
#include "samples/samples.h"
#include "support/test.h"
#include "validate/validate.h"

namespace hexwright {

class BoardSizesTest : public QObject {
    Q_OBJECT

    /// As drawnBoard() takes it, with the rows joined by "/".
    static QString drawingOf(const ScenarioBody& board)
    {
        const CellBox box = board.tiles.bounds();
        QStringList rows(box.height(), QString(box.width(), ' '));
        const auto letterAt = [&](Cell cell) -> QChar& { return rows[cell.r - box.min.r][cell.q - box.min.q]; };
        board.tiles.forEach([&](Cell cell, Tile /*tile*/) { letterAt(cell) = board.hasGround(cell) ? u'.' : u'#'; });
        for (const Piece& piece : board.pieces)
            letterAt(piece.at) = letterAt(piece.at) == '.' ? QChar('0' + piece.seat) : QChar('!');
        return rows.join('/');
    }

    static QString atSize(const Scenario& board, int width, int height)
    {
        const Resized result = resized(board, {.size = BoardSize{width, height}});
        return drawingOf(result.scenario) + QString(" lost").repeated(std::ssize(result.losses));
    }

private slots:
    void oneModeBecomesAnotherOfItsEngine()
    {
        const std::vector<std::pair<QString, QString>> pairs{{"relay", "grid"},
                                                             {"bridge", "nexus"},
                                                             {"scout", "widefront"},
                                                             {"crossfire", "longmarch"},
                                                             {"stack", "cascade"}};
        for (const auto& [one, other] : pairs) {
            for (const auto& [from, to] : {std::pair(one, other), std::pair(other, one)}) {
                const auto [width, height] = boardSizeOf(shippedBoard(to));
                QCOMPARE(atSize(shippedBoard(from), width, height), drawingOf(shippedBoard(to)));
            }
        }
    }

    void aStaircaseStaysOne()
    {
        QCOMPARE(atSize(shippedBoard("staircase"), 4, 4), "..../... /..  /.   ");
        QCOMPARE(atSize(shippedBoard("staircase"), 8, 4), "......../......  /....    /..      ");
        QCOMPARE(resized(shippedBoard("staircase"), {.size = BoardSize{9, 9}}).scenario.tiles.size(), 45);
    }

    void barrageGetsTheUsualOpeningOfEachSize()
    {
        QCOMPARE(atSize(shippedBoard("barrage"), 6, 6), ".1..1./1....1/....../....../2....2/.2..2.");
        QCOMPARE(atSize(shippedBoard("barrage"), 10, 10), "...1..1.../........../........../1........1/........../"
                                                          "........../2........2/........../........../...2..2...");
    }

    void everyBoardKeepsItsSymmetryAndPlaysAtEverySize()
    {
        for (Scenario board : boardCatalogue()) {
            const Scenario before = board;
            for (int width = 4; width <= 11 && !board.rules->board->stretches; ++width) {
                for (int height = 4; height <= 11; ++height) {
                    const Resized result = resized(before, {.size = BoardSize{width, height}});
                    const QString drawing = drawingOf(result.scenario);
                    QVERIFY2((result.losses.empty() && boardSizeOf(result.scenario) == BoardSize{width, height}),
                             qPrintable(drawing));
                    QString turned(drawing);
                    std::ranges::reverse(turned);
                    if (!before.pieces.empty())
                        QCOMPARE(turned.replace('1', 'x').replace('2', '1').replace('x', '2'), drawing);
                    static_cast<ScenarioBody&>(board) = result.scenario;
                    QVERIFY(!BoardGame(board).match->outcome().over());
                }
            }
        }
    }

    void aBoardThatStretchesStaysSymmetricAndWhole()
    {
        for (const Scenario& board : boardCatalogue()) {
            const auto [width, height] = boardSizeOf(board);
            for (int step = 0; step < 16 && board.rules->board->stretches; ++step) {
                const int stride = width / 9 + 1;
                const BoardSize size{width + (step % 4 - 1) * stride - step / 8, height + step / 4 - 1};
                const Resized result = resized(board, {.size = size});
                const QString drawing = drawingOf(result.scenario);
                QVERIFY2(boardSizeOf(result.scenario) == size && SideSymmetry::of(result.scenario),
                         qPrintable(drawing));
                QCOMPARE(result.scenario.pieces.size(), board.pieces.size());
                QVERIFY2(!obstacleToPlay(result.scenario), qPrintable(drawing));
            }
        }
    }

    void whatStandsOnAMiddleLineThatSplitsStaysSingle()
    {
        const Scenario board = drawnBoard(rulesNamed("citadel"), {"..1..", ".....", "#...#", ".....", "..2.."});
        QCOMPARE(atSize(board, 6, 6), "..1.../....../#...../.....#/....../...2..");
        const Scenario mirrored = drawnBoard(rulesNamed("citadel"), {"1....", ".....", "#....", ".....", "2...."});
        QCOMPARE(atSize(mirrored, 5, 6), "1..../...../#..../#..../...../2....");
    }

    void piecesMakeWayAndHeightsLeaveNoTrench()
    {
        QCOMPARE(atSize(drawnBoard(rulesNamed("citadel"), {"11.....", ".......", ".....22"}), 3, 3), "11./.../.22");
        const Scenario large = resized(shippedBoard("citadel"), {.size = BoardSize{9, 9}}).scenario;
        for (int q = 0; q < 4; ++q)
            QVERIFY(large.tiles.at({q, 4}).level <= large.tiles.at({q + 1, 4}).level);
        QCOMPARE(large.tiles.at({4, 4}).level, shippedBoard("citadel").tiles.at({2, 2}).level);
    }

    void noSeamOpensBetweenTwoKindsOfWall()
    {
        Scenario board = drawnBoard(rulesNamed("citadel"), {"1...", "####", "2..."});
        board.tileTypes = {{.id = "water", .behavesAs = Terrain::Wall}};
        for (const int q : {2, 3})
            board.tiles.set({q, 1}, {firstCustomType});
        QCOMPARE(atSize(board, 7, 3), "1....../#######/2......");
    }

    void theBattlefieldKeepsItsShapeItsOreAndAboutItsShareOfRoughGround()
    {
        const Scenario battle = shippedBoard("imperium-battle");
        const auto count = [](const Scenario& board, bool ofOre) {
            double tiles = 0;
            board.tiles.forEach([&](Cell cell, Tile /*tile*/) {
                const TileBehaviour does = board.behaviourAt(cell);
                tiles += !does.isPlain() && does.objective == ofOre ? 1 : 0;
            });
            return tiles;
        };
        QVERIFY((readBoardSize("24", battle) == BoardSize{24, 16} &&
                 readBoardSize("6", shippedBoard("stack")) == BoardSize{6, 6}));
        for (const char* side : {"24", "33", "35", "63"}) {
            const Scenario sized = resized(battle, {.size = readBoardSize(side, battle)}).scenario;
            QVERIFY2(std::abs(count(sized, true) - count(battle, true)) <= 3, side); // the middle mine may grow
            QVERIFY2(std::abs(count(sized, false) / sized.tiles.size() - count(battle, false) / battle.tiles.size()) <
                         0.08,
                     side);
        }
    }

    void holesWallsAndStonesKeepTheirPlaces()
    {
        const Scenario board = drawnBoard(rulesNamed("circuit"), {"1....", ".....", ".. ..", "...##", "....2"});
        QCOMPARE(atSize(board, 7, 5), "1....../......./... .../.....##/......2");
        QCOMPARE(atSize(board, 9, 5), "1......../........./.... ..../......###/........2");
        QCOMPARE(atSize(board, 4, 4), "1.../. ../..##/...2");
        QCOMPARE(atSize(drawnBoard(rulesNamed("cache"), {".....", ". ...", ".....", ".....", "....."}), 3, 3),
                 ".../. ./...");
        QCOMPARE(atSize(drawnBoard(rulesNamed("breach"), {"11.11", "#....", ".....", "22222"}), 9, 4),
                 "111...111/#......../........./222222222");
    }

    void whatFindsNoRoomIsListedAndFavoursNoSide()
    {
        QCOMPARE(atSize(shippedBoard("crossfire"), 5, 3), "11111/...../22222" + QString(" lost").repeated(10));
        QCOMPARE(atSize(drawnBoard(rulesNamed("circuit"), {".1#.", "....", "...."}), 3, 3), ".1./.../... lost");
    }

    void growingKeepsARhombusItsCorners()
    {
        const Scenario relay = shippedBoard("relay");
        for (const bool stretch : {false, true})
            QCOMPARE(drawingOf(resized(relay, {2, Side::All, stretch}).scenario), drawingOf(shippedBoard("grid")));
        QCOMPARE(drawingOf(resized(relay, {-1, Side::North}).scenario), "..../..../....");
        QCOMPARE(drawingOf(resized(shippedBoard("scout"), {2, Side::West}).scenario),
                 drawingOf(shippedBoard("widefront")));
    }

    void areasAndLocksFollow()
    {
        Scenario board = formerLayout("citadel");
        board.areas = {{"Keep", {{3, 4}, {4, 4}}}};
        board.locked = {{2, 2}};
        const ScenarioBody large = resized(board, {.size = BoardSize{9, 9}}).scenario;
        QVERIFY((large.areas[0].hexes == std::vector<Cell>{{6, 8}, {7, 8}, {8, 8}}));
        QVERIFY((large.locked == std::vector<Cell>{{4, 4}}));
    }

    void badSizesAreRefused()
    {
        const Scenario relay = shippedBoard("relay");
        VERIFY_CONTAINS(errorOf([&] { atSize(relay, 33, 4); }), "1 to 32 cells a side");
        VERIFY_CONTAINS(errorOf([&] { atSize(relay, 4, 0); }), "1 to 32 cells a side");
        VERIFY_CONTAINS(errorOf([&] { resized(relay, {15}); }), "34 × 34");
        VERIFY_CONTAINS(errorOf([&] { resized(relay, {-2}); }), "no tile");
        VERIFY_CONTAINS(errorOf([&] { atSize(drawnBoard(rulesNamed("arena"), {"..."}), 4, 4); }), "grow or shrink");
        VERIFY_CONTAINS(errorOf([&] { atSize(drawnBoard(rulesNamed("cache"), {"...", " . "}), 1, 2); }), "whole edge");
        QVERIFY((readBoardSize(" 5 × 4") == BoardSize{5, 4} && readBoardSize("6") == BoardSize{6, 6}));
        for (const char* text : {"", "x", "5x", "5x4x3", "5 4", "large", "99999999999"})
            VERIFY_CONTAINS(errorOf([&] { readBoardSize(text); }), "not a size");
    }
};

HEXWRIGHT_TEST(BoardSizesTest)

} // namespace hexwright
