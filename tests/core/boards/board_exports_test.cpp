#include "boards.h"
#include "core/formats/tiled/tiled_support.h"
#include "samples/samples.h"
#include "view/token_supply.h"

namespace hexwright {

class BoardExportsTest : public QObject {
    Q_OBJECT

    static QString tokensOf(const QString& name)
    {
        Notices notices;
        QStringList sorts;
        for (const TokenSort& sort : TokenSupply(shippedBoard(name)).sorts(notices)) {
            const Message title = sort.marker.empty() ? boardPieceTitle(sort.front) : sort.marker;
            sorts << QString::number(sort.copies) + ' ' + QString::fromStdString(title.english());
        }
        return sorts.join(", ");
    }

private slots:
    void everyBoardComesBackWhole()
    {
        const Scratch scratch;
        for (const Scenario& board : boardCatalogue()) {
            for (const char* name : {"a.json", "a.tmx", "a.tmj"}) {
                QCOMPARE(tiled_tests::causesOf(writeScenarioFile(board, scratch.path(name))), "");
                QVERIFY2(readScenarioFile(scratch.path(name)).scenario == board, board.name.c_str());
            }
        }
    }

    void tiledItselfKeepsThem()
    {
        if (!tiled_tests::tiledIsInstalled())
            QSKIP("Tiled is not installed");
        const Scratch scratch;
        for (const char* name : {"bridge", "longmarch", "frontline"}) {
            writeScenarioFile(shippedBoard(name), scratch.path("a.tmx"));
            QVERIFY(tiled_tests::runTiled(scratch, "tiled", {"--export-map", "json", "a.tmx", "b.tmj"}));
            QVERIFY2(readScenarioFile(scratch.path("b.tmj")).scenario == shippedBoard(name), name);
        }
    }

    void enginesAndTablesGetHeightsOreAndStarts()
    {
        const Scratch scratch;
        const auto written = [&](const char* board, const char* format, const QString& file) {
            writeScenarioFile(shippedBoard(board), scratch.path(file), {format});
            return QString::fromUtf8(bytesOfFile(scratch.path(file)));
        };
        const QString scene = written("imperium", "godot4", "a.tscn");
        for (const char* part : {"\"ore\"", "metadata/heroes", "\"khanate\"", "\"troop\""})
            VERIFY_CONTAINS(scene, part);
        VERIFY_CONTAINS(
            tiled_tests::causesOf(writeScenarioFile(shippedBoard("citadel"), scratch.path("a"), {"wesnoth"})), "level");
    }

    void aFormatWithoutRulesSaysSo()
    {
        const Scratch scratch;
        for (const char* format : {"m0", "wesnoth"}) {
            const Notices notices = writeScenarioFile(shippedBoard("relay"), scratch.path("a"), {format});
            VERIFY_CONTAINS(tiled_tests::causesOf(notices), "names no rules");
        }
    }

    void thereAreTokensForTheLongestGame()
    {
        QCOMPARE(tokensOf("overload"), "25 Red stone, 24 Blue stone");
        QCOMPARE(tokensOf("grid"), "32 Red stone, 32 Blue stone");
        QCOMPARE(tokensOf("widefront"), "7 Pawn, 7 Pawn");
        QCOMPARE(tokensOf("barrage"), "4 Gunner, 4 Gunner, 56 Blocked");
        QCOMPARE(tokensOf("staircase"), "21 Taken");
        VERIFY_CONTAINS(tokensOf("citadel"), "2 Climber, 2 Climber");
    }
};

HEXWRIGHT_TEST(BoardExportsTest)

} // namespace hexwright
