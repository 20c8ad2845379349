#include "boards.h"
#include "core/validate/inspection.h"
#include "edit/piece_edits.h"
#include "samples/samples.h"

namespace hexwright {

class BoardEditingTest : public QObject {
    Q_OBJECT

    /// "seat@cell" of each piece, after one of seat 1 is set on an empty board of 6 × 6.
    static QString mirrored(Rules rules, SymmetryKind kind, int axis)
    {
        const Scenario board = emptyBoard(rules, 6, 6);
        const Point far = centreOf(board.tiling(), {5, 5});
        Project project;
        applyPatch(project, importScenario(board));
        applyPatch(project, placePiece(board.name, nextPiece(board, PieceKind::Unit, {1, 0}), {},
                                       {board.tiling(), kind, {far.x / 2, far.y / 2}, axis}));
        QStringList pieces;
        for (const Piece& piece : project.scenarios.front()->pieces)
            pieces << QString::fromStdString(std::to_string(piece.seat) + '@' + cellText(piece.at));
        pieces.sort();
        return pieces.join(' ');
    }

    static void verifyFoundAndFixed(const Scenario& board, const QString& line)
    {
        const std::vector<Finding> findings = validate(board);
        QCOMPARE(linesOf(findings), line);
        QCOMPARE(errorOf([&] { makeRuleSet(board); }).isEmpty(), !findings.front().stopsPlay);
        const Scenario fixed = afterFix(board, findings.front());
        QCOMPARE(linesOf(validate(fixed)), "");
        QCOMPARE(errorOf([&] { makeRuleSet(fixed); }), "");
    }

private slots:
    void aCopyChangesSidesOnlyIfTheSymmetrySwapsThem()
    {
        QCOMPARE(mirrored(rulesNamed("breach"), SymmetryKind::Mirror, 0), "1@1,0 1@4,0");
        QCOMPARE(mirrored(rulesNamed("breach"), SymmetryKind::Mirror, 2), "1@1,0 2@1,5");
        QCOMPARE(mirrored(rulesNamed("breach"), SymmetryKind::Turn2, 0), "1@1,0 2@4,5");
        QCOMPARE(mirrored(rulesNamed("barrage"), SymmetryKind::TwoMirrors, 0), "1@1,0 1@4,0 2@1,5 2@4,5");
        QCOMPARE(mirrored(rulesNamed("barrage"), SymmetryKind::Turn4, 0), "1@0,4 1@1,0 2@4,5 2@5,1");
        QCOMPARE(mirrored(rulesNamed("circuit"), SymmetryKind::Turn2, 0), "1@1,0 1@4,5");
        QCOMPARE(mirrored(rulesNamed("circuit"), SymmetryKind::TwoMirrors, 5), "1@1,0 1@4,5 2@0,1 2@5,4");
    }

    void whatStopsPlayIsFoundAndFixed()
    {
        Scenario board = shippedBoard("relay");
        board.grid = GridKind::Square;
        verifyFoundAndFixed(board,
                            "board.wrong-grid error stops: Circuit is played on hexes, and this map has squares");
        verifyFoundAndFixed(
            emptyBoard(rulesNamed("cache"), 40, 3),
            "board.too-large error stops: Cache is played on up to 32 × 32 cells, and this board spans 40 × 3");
        board = shippedBoard("scout");
        board.pieces[0].seat = 3;
        verifyFoundAndFixed(board, "board.piece-seat error stops: the unit at 0,0 needs a seat from 1 to 2 @0,0");
        verifyFoundAndFixed(
            drawnBoard(rulesNamed("cache"), {".1", "2."}),
            "board.cache-pieces error stops: Cache has no pieces; remove cells to shape its board @1,0 @0,1");
    }

    void idlePiecesAndEmptySidesAreWarnedOf()
    {
        Scenario board = shippedBoard("relay");
        board.pieces = {startOf(1, {0, 0})};
        verifyFoundAndFixed(
            board, "board.unused-pieces warning: Circuit has no use for starts, spawners or spawn points @0,0");
        QCOMPARE(linesOf(validate(drawnBoard(rulesNamed("breach"), {"11", "..", ".."}))),
                 "board.side-empty warning: seat 2 has no piece, and so no move");
    }

    void theCatalogueIsCleanAndALayoutIsNoArena()
    {
        for (const Scenario& board : boardCatalogue())
            QCOMPARE(linesOf(validate(board)), "");
        Scenario layout = shippedBoard("imperium");
        layout.pieces = {startOf(1, {0, 0}), startOf(2, {8, 8})};
        QCOMPARE(linesOf(validate(layout)), "");
        layout.properties.clear();
        VERIFY_CONTAINS(linesOf(validate(layout)), "start.near-edge");
    }
};

HEXWRIGHT_TEST(BoardEditingTest)

} // namespace hexwright
