// Measures how well and how quickly bots play, and prints a table for each scenario. See docs/bots.md.

#include "balance/batch.h"
#include "balance/sweep/point_figures.h"
#include "balance/sweep/sweep_plan.h"
#include "formats/formats.h"
#include "qtbase/text.h"
#include "sim/bots.h"

#include <QCommandLineParser>
#include <QCoreApplication>

#include <ctime>
#include <iostream>

using namespace hexwright;
using namespace hexwright::balance;

namespace {

struct Request {
    std::uint64_t seed = 1;
    int threads = 1;
    int games = 0;
    int maps = 0;
    std::string size;
    QStringList rows; ///< each "A,B" or "A,B=GAMES"
};

/// What one list of bots came to.
struct Row {
    std::vector<Tally> maps;
    double seconds = 0;
    std::map<std::string, double> secondsAGame; ///< of each bot's choices, where several play
};

double secondsSince(std::clock_t begun)
{
    return static_cast<double>(std::clock() - begun) / CLOCKS_PER_SEC;
}

int countOf(const QString& text, int least)
{
    bool valid = false;
    const int count = text.toInt(&valid);
    if (!valid || count < least)
        throw std::runtime_error(
            QStringLiteral("“%1” is not a whole number from %2").arg(text).arg(least).toStdString());
    return count;
}

/// Rivals meet the skill below them, and then each skill plays every seat.
QStringList wholeLadder(const Scenario& scenario)
{
    QStringList rows;
    const Batch probe(scenario, {});
    if (const auto seats = probe.rules()->seats();
        !seats.empty() && std::ranges::count(seats, seats.front().team, &SeatInfo::team) < std::ssize(seats)) {
        const std::vector<BotInfo>& styles = scenario.rules->bots;
        rows << "regular," + qstring(styles.empty() ? randomBotName : styles.front().name) << "regular,novice"
             << "expert,regular";
    }
    return rows << "novice" << "regular" << "expert";
}

std::vector<Scenario> mapsOf(const Scenario& source, const Request& request)
{
    if (request.maps == 0)
        return {source};
    const SweepPlan plan = planSweep(source, {Plan{.seed = request.seed}, {"size=" + request.size}, request.maps});
    std::vector<Scenario> maps;
    maps.reserve(request.maps);
    for (int map = 0; map < request.maps; ++map)
        maps.push_back(scenarioOfPoint(source, plan, 0, map));
    return maps;
}

/// A batch cannot tell whose time it spends, so a twentieth of its games are played again, step by step. This one
/// must be new, since rules keep what their bots have solved.
std::map<std::string, double> timeEachBot(const Batch& batch, std::int64_t gamesOfBatch)
{
    const auto rotation = std::ssize(batch.plan().lineup.bots);
    const std::int64_t games = std::max<std::int64_t>(gamesOfBatch / 20 / rotation, 1) * rotation;
    const auto seats = batch.rules()->seats();
    std::map<std::string, double> seconds;
    for (std::int64_t number = 0; number < games; ++number) {
        Playback game(batch.rules(), batch.setupOf(number));
        for (bool goesOn = true; goesOn;) {
            const auto mover = std::ranges::find(seats, game.nextSeat(), &SeatInfo::seat);
            const std::clock_t begun = std::clock();
            goesOn = game.stepOnce();
            if (mover != seats.end())
                seconds[game.setup().players[mover - seats.begin()]] +=
                    secondsSince(begun) / static_cast<double>(games);
        }
    }
    return seconds;
}

Row playRow(const std::vector<Scenario>& maps, const QString& text, const Request& request)
{
    Plan plan{.seed = request.seed, .games = request.games};
    for (const QString& bot : text.section('=', 0, 0).split(','))
        plan.lineup.bots.push_back(bot.toStdString());
    plan.lineup.rotateBots = plan.lineup.bots.size() > 1;
    if (text.contains('='))
        plan.games = countOf(text.section('=', 1), 1);
    else if (text.contains("expert") || text.contains("search"))
        plan.games /= 4;
    // Whole turns of the rotation on each map, so that no bot has the better seat more often.
    const auto rotation = std::ssize(plan.lineup.bots);
    const std::int64_t each = std::max<std::int64_t>(plan.games / std::ssize(maps) / rotation, 1) * rotation;

    Row row;
    for (std::int64_t first = 0; const Scenario& map : maps) {
        const Batch batch(map, plan);
        const std::clock_t begun = std::clock();
        row.maps.push_back(batch.play({first, first + each}, {request.threads}));
        row.seconds += secondsSince(begun);
        if (first == 0 && plan.lineup.rotateBots)
            row.secondsAGame = timeEachBot(Batch(map, plan), each);
        first += each;
    }
    return row;
}

/// Each of several maps counts as one draw.
QString shareText(const Row& row, const std::function<WinRecord(const Tally&)>& recordOf)
{
    std::vector<MapSum> sums;
    sums.reserve(row.maps.size());
    for (const Tally& tally : row.maps)
        sums.push_back({recordOf(tally).wins, recordOf(tally).games});
    const Estimate share = (sums.size() == 1 ? rateOf(sums[0].sum, sums[0].games) : rateOverMaps(sums)).times(100);
    return QString::asprintf("%.0f%% (%.0f to %.0f)", share.value, share.low, share.high);
}

void printRow(const QString& bots, const Row& row)
{
    Tally all;
    for (const Tally& tally : row.maps)
        all += tally;
    QStringList wins;
    for (const auto& [bot, record] : all.bots)
        wins << qstring(bot) + ' ' + shareText(row, [&name = bot](const Tally& tally) { return tally.bots.at(name); });
    QStringList seats;
    for (std::size_t seat = 0; seat < all.wins.size(); ++seat)
        seats << shareText(row, [seat](const Tally& tally) { return WinRecord{tally.games, tally.wins[seat]}; });
    QString time = QString::number(1000 * row.seconds / static_cast<double>(all.games), 'f', 2);
    for (const auto& [bot, seconds] : row.secondsAGame)
        time += QString::asprintf(", %s %.2f", bot.c_str(), 1000 * seconds);
    const QStringList cells{bots,
                            QString::number(all.games),
                            wins.join(", "),
                            seats.join(", "),
                            QString::number(all.draws + all.limits),
                            QString::number(all.meanRounds().value, 'f', 1),
                            time};
    std::cout << "| " << cells.join(" | ").toStdString() << " |\n" << std::flush;
}

/// The mean over maps and seats.
double pointsApart(const Row& one, const Row& other)
{
    double sum = 0;
    int seats = 0;
    for (std::size_t map = 0; map < one.maps.size(); ++map) {
        for (std::size_t seat = 0; seat < one.maps[map].wins.size(); ++seat, ++seats)
            sum += std::abs(one.maps[map].winRate(seat).value - other.maps[map].winRate(seat).value);
    }
    return 100 * sum / std::max(seats, 1);
}

void printLadder(const QString& path, const Request& request)
{
    const std::vector<Scenario> maps = mapsOf(readScenarioFile(path).scenario, request);
    std::cout << path.toStdString() << "\n\n"
              << "| Bots | Games | Wins by bot | Wins by seat | No winner | Rounds | Processor ms a game |\n"
              << "|---|---|---|---|---|---|---|\n";
    std::map<QString, Row> played;
    for (const QString& text : request.rows.empty() ? wholeLadder(maps.front()) : request.rows) {
        const QString bots = text.section('=', 0, 0);
        printRow(bots, played[bots] = playRow(maps, text, request));
    }
    if (played.contains("regular") && played.contains("expert"))
        std::cout << qPrintable(QString::asprintf("\nA seat's rates under regular and expert are %.1f points apart, "
                                                  "with their noise.\n",
                                                  pointsApart(played["regular"], played["expert"])));
    std::cout << '\n';
}

} // namespace

int main(int argc, char** argv)
try {
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addPositionalArgument("SCENARIO...", "Files of scenarios.");
    parser.addOptions(
        {{"bots", "A row, such as expert,search:1000=20 for 20 games. Without any, the whole ladder.", "A,B[=GAMES]"},
         {"games", "For each row. One with expert or search plays a quarter.", "N", "400"},
         {"maps", "Plays on N generated maps with the scenario's cards, which share the games.", "N", "0"},
         {"size", "Of those maps.", "SIZE", "small"},
         {"seed", "Of the games, and of the first generated map.", "S", "1"},
         {"threads", "They change no figure but the time.", "T", QString::number(allThreads())}});
    parser.process(application);
    if (parser.positionalArguments().empty())
        parser.showHelp(2);
    const Request request{.seed = static_cast<std::uint64_t>(countOf(parser.value("seed"), 0)),
                          .threads = countOf(parser.value("threads"), 1),
                          .games = countOf(parser.value("games"), 1),
                          .maps = countOf(parser.value("maps"), 0),
                          .size = parser.value("size").toStdString(),
                          .rows = parser.values("bots")};
    for (const QString& path : parser.positionalArguments())
        printLadder(path, request);
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
