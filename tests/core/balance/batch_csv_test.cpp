#include "arenas.h"
#include "balance/charts.h"
#include "report/result_files.h"
#include "support/test.h"

namespace hexwright::balance {
namespace {

/// A hundred games, made up so that every figure can be worked out by hand.
BatchResult hundredGames()
{
    Scenario scenario;
    scenario.name = "=Duel";
    scenario.cards = {{.id = "sum", .name = "=1+1", .kind = CardKind::Item}};
    scenario.targets = {.seatWinRates = {{1, {45, 55}}}, .rounds = Band{10, 15}, .minutes = Band{20, 30}};
    BatchResult result{.scenario = std::make_shared<const Scenario>(scenario),
                       .revision = "r7",
                       .plan = {.seed = 5, .games = 100, .lineup = {.bots = {"builder", "rush"}, .rotateBots = true}},
                       .seats = {{1, 1}, {2, 2}},
                       .tally = {.games = 100, .wins = {60, 30}, .draws = 10}};
    Tally& tally = result.tally;
    tally.rounds.add(10, 75);
    tally.rounds.add(14, 25);
    tally.firstGameOfLength = {{10, 0}, {14, 1}};
    tally.firstContact.add(3, 50);
    tally.bots = {{"builder", {100, 50}}, {"rush", {100, 40}}};
    tally.events["death"] = 250;
    tally.cardGames = {0};
    return result;
}

QString csvFileOf(const BatchResult& result, const std::optional<Pace>& pace = {})
{
    const Scratch folder;
    writeResultFile(formsOf(result, pace), folder.path("r.csv"));
    return bytesOfFile(folder.path("r.csv"));
}

} // namespace

class BatchCsvTest : public QObject {
    Q_OBJECT

private slots:
    void eachFigureIsARow_data()
    {
        QTest::addColumn<QString>("row");
        for (const char* row :
             {"winRate,1,,60,0.6,0.502003,0.690599,,,", "ending,draw,,10,0.1,0.055229,0.174366,,,",
              "ending,win,,90,0.9,0.825634,0.944771,,,", "botWinRate,builder,,50,0.5,0.403832,0.596168,,,",
              "roundsMedian,,,100,10,,,,,", "rounds,14,,25,0.25,0.175452,0.343045,,,", "firstContactMean,,,50,3,3,3,,,",
              "noContact,,,50,0.5,0.403832,0.596168,,,", "event,death,,250,2.5,,,,,",
              "winRateTarget,1,,,0.6,0.502003,0.690599,0.45,0.55,FALSE", "minutesTarget,,,,,,,20,30,",
              "neverPlayed,sum,'=1+1,0,0,0,0.036993,,,"})
            QTest::newRow(row) << row;
    }

    void eachFigureIsARow()
    {
        QFETCH(QString, row);
        VERIFY_CONTAINS(csvFileOf(hundredGames()), "\r\n'=Duel,r7,\"builder,rush\",,bots,5,100," + row + "\r\n");
    }

    void aPaceAddsMinutes()
    {
        QVERIFY(!csvFileOf(hundredGames()).contains("minutesMean"));
        const QString csv = csvFileOf(hundredGames(), Pace{{2, 2, 2}});
        VERIFY_CONTAINS(csv, ",roundsMean,,,100,11,");
        VERIFY_CONTAINS(csv, ",minutesMean,assumed,,,22,");
        VERIFY_CONTAINS(csv, ",20,30,TRUE\r\n");
    }

    void withoutGamesThereIsOnlyTheHeader()
    {
        BatchResult result = hundredGames();
        result.tally = {.wins = {0, 0}};
        QCOMPARE(
            csvFileOf(result),
            "scenario,revision,bots,heroes,rotate,seed,games,figure,of,name,count,value,low,high,least,most,met\r\n");
    }

    void aNarrowHistogramHasEmptyRoundsBesideIt()
    {
        const BatchResult result = hundredGames();
        const Chart chart = roundsChart(std::array{NamedHistogram{{}, &result.tally.rounds, 100}});
        QCOMPARE(chart.categories.front().english(), "8");
        QCOMPARE(chart.categories.back().english(), "16");
        QCOMPARE(chart.series[0].data[2].value, 0.75);
        QCOMPARE(chart.marks[0].at, 2.0);
    }
};

HEXWRIGHT_TEST(BatchCsvTest)

} // namespace hexwright::balance
