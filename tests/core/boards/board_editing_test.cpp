#include "balance/result.h"
#include "boards.h"
#include "core/validate/inspection.h"
#include "edit/blank_map.h"
#include "edit/copies.h"
#include "edit/piece_edits.h"
#include "edit/side_symmetry.h"
#include "former_layouts.h"
#include "samples/given_rules.h"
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
        const std::vector<Finding> findings = butForSymmetry(validate(board));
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

    void aBoardNeedsAStartForEachSeatAndAWalkBetweenThem()
    {
        for (const char* name : {"imperium", "gladius"}) {
            const Scenario shipped = shippedBoard(name);
            Scenario board = shipped;
            std::erase_if(board.pieces,
                          [](const Piece& piece) { return piece.kind == PieceKind::Start && piece.seat == 2; });
            verifyFoundAndFixed(board, "board.starts error stops: seat 2 has no start");
            QVERIFY(SideSymmetry::of(afterFix(board, validate(board).front())).has_value());

            board = shipped;
            board.pieces.push_back({.kind = PieceKind::Start, .at = {1, 0}, .seat = 3});
            VERIFY_CONTAINS(linesOf(validate(board)), "is one too many");

            board = shipped;
            for (const Cell step : directions(board.grid))
                board.tiles.set(board.pieces.front().at + step, tileOf(Terrain::Wall));
            VERIFY_CONTAINS(linesOf(validate(board)), "board.cut-off error: no walk leads from the start");
        }
    }

    void whatABoardsRulesIgnoreIsFound()
    {
        Scenario board = shippedBoard("frontline");
        board.tiles.set({0, 0}, tileOf(Terrain::Trap));
        verifyFoundAndFixed(board, "field.ignored warning: the Frontline rules ignore “type” on the tile at 0,0 @0,0");
        board = shippedBoard("frontline");
        board.pieces.push_back({.kind = PieceKind::Unit, .at = {0, 0}, .seat = 1});
        verifyFoundAndFixed(board, "piece.no-card error stops: the unit at 0,0 names no card @0,0");
    }

    void aTroopsCopyGoesToTheSideWhoseStartItFaces()
    {
        const Scenario battle = shippedBoard("imperium-battle");
        const Point far = centreOf(battle.tiling(), battle.tiles.bounds().max);
        const Symmetry leftToRight(battle.tiling(), SymmetryKind::Mirror, {far.x / 2, far.y / 2}, 0);
        QCOMPARE(symmetricCopy(battle, nextPiece(battle, PieceKind::Unit, {2, 20}), leftToRight, 1).seat, 2);
    }

    void anyBoardBecomesPlayableUnderOtherRules()
    {
        std::vector<Scenario> sources{blankScenario({}), emptyBoard(Rules(), 8, 6), shippedBoard("citadel")};
        for (const char* rules : {"frontline", "gladius", "citadel"}) {
            for (Scenario source : sources) {
                source.rules = rulesNamed(rules);
                const Scenario ready = readiedForItsRules(source).value_or(source);
                QVERIFY2(balance::runBatch(ready, {.games = 1, .lineup = {{"novice"}}}, {}).tally.actions > 4, rules);
                QVERIFY(source.grid == GridKind::Hex || ready.tiles.bounds() == source.tiles.bounds());
            }
        }
        Scenario drawn = blankScenario({});
        drawn.tiles.set(drawn.tiles.cells().front(), tileOf(Terrain::Wall));
        drawn.rules = rulesNamed("frontline");
        QVERIFY2(!readiedForItsRules(drawn), "hexes that have been drawn on stay");
    }

    void theCatalogueIsCleanAndALayoutIsNoArena()
    {
        for (const Scenario& board : boardCatalogue())
            QCOMPARE(linesOf(validate(board)), "");
        Scenario layout = formerLayout("imperium");
        layout.pieces = {startOf(1, {0, 0}), startOf(2, {8, 8})};
        QCOMPARE(linesOf(validate(layout)), "");
        layout.properties.clear();
        VERIFY_CONTAINS(linesOf(validate(layout)), "start.near-edge");
    }
};

HEXWRIGHT_TEST(BoardEditingTest)

} // namespace hexwright
