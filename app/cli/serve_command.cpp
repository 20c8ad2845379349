#include "cli/console.h"
#include "cli/game_delivery.h"
#include "cli/lab/options.h"
#include "cli/stop_signal.h"
#include "host/host.h"
#include "host/host_limits.h"
#include "playlog/played_games.h"
#include "qtbase/paths.h"
#include "qtbase/text.h"
#include "sim/bots.h"
#include "sitting/typed_player.h"

#include <QCoreApplication>
#include <QUrl>

namespace hexwright::cli {
namespace {

const CliParameter playersOption{
    "--bots", "A,B",
    Message::tr(
        "“human” or a bot for each seat, such as human,regular; all human unless given. A shorter list repeats")};
const CliParameter portOption{"--port", "P",
                              Message::tr("The port, or 0 for a free one; that of the last run or 8437 unless given")};
const CliParameter listenOption{"--listen", "ADDRESS",
                                Message::tr("Such as 0.0.0.0, to let other computers in; only this one unless given")};
const CliParameter urlOption{"--url", "URL", Message::tr("The public address of a proxy in front, for the links")};
const CliParameter secretSeedOption{"--seed", "SEED",
                                    Message::tr("Decides every roll and shuffle; drawn by chance unless given")};
const CliParameter timerFlag{"--timer", Message::tr("Holds people to the rules’ time limit for an order")};
const CliParameter tablesOption{"--tables", "N", Message::tr("How many games to host at once; 1 unless given")};
const CliParameter newTableFlag{"--new", Message::tr("Opens a new table even if the last is unfinished")};
const CliParameter closeTablesFlag{
    "--close", Message::tr("Ends all tables of SOURCE and their links, keeps their games as they stand, and exits")};

TableRequest tableRequestFrom(const Arguments& arguments)
{
    InputScenario input = readInputScenario(arguments);
    TableRequest request{std::move(input.scenario)};
    SittingTerms& terms = request.terms;
    for (const std::string& player : listFrom(arguments, playersOption))
        terms.players.push_back(playerTypedAs(qstring(player).toLower().toStdString()));
    terms.picks = namingFile(input.path, [&] { return offerHeroes(request.scenario, arguments); });
    terms.revision = input.revision;
    terms.seed = seedFrom(arguments);
    request.seedGiven = arguments.has(secretSeedOption);
    terms.timed = arguments.has(timerFlag);
    terms.questions = questionsOf(input.project.value_or(Project()));
    return request;
}

std::vector<TableInfo> tablesToAnnounce(Host& host, const TableRequest& request, int count, bool anew)
{
    std::vector<TableInfo> tables = anew ? std::vector<TableInfo>() : host.resume(request, count);
    if (std::ranges::any_of(tables, &TableInfo::outdated)) {
        printNotices({{Message::tr("the scenario has changed, but the game under way goes on as it began. --new opens "
                                   "a table with the changes")}});
    }
    if (const int missing = count - static_cast<int>(tables.size()); missing > 0)
        std::ranges::move(host.open(request, missing), std::back_inserter(tables));
    return tables;
}

JsonLine linksJson(const TableInfo& table)
{
    const auto seatJson = [](const SeatLink& link) {
        return JsonLine().add("seat", link.seat).add("url", link.url.toStdString()).json();
    };
    return JsonLine().raw("seats", jsonList(table.seats, seatJson)).add("watch", table.watchUrl.toStdString());
}

void printSeatLinks(const TableInfo& table)
{
    printLine(table.begun ? table.scenario + ": " + sentence(table.status) : table.scenario);
    std::vector<QStringList> rows;
    rows.reserve(table.seats.size() + 1);
    for (const SeatLink& link : table.seats)
        rows.push_back({translated(Message::tr("Seat %1").arg(link.seat)), link.url, link.name});
    rows.push_back({translated(Message::tr("To watch")), table.watchUrl});
    for (QStringList& row : rows)
        row.removeAll(QString());
    printTable(rows, 1);
}

void announceTables(const std::vector<TableInfo>& tables, const Arguments& arguments)
{
    if (arguments.has(jsonFlag)) {
        JsonLine json = linksJson(tables.front());
        if (arguments.has(tablesOption))
            json.raw("tables", jsonList(tables, [](const TableInfo& table) { return linksJson(table).json(); }));
        printJson(json);
    } else {
        std::ranges::for_each(tables, printSeatLinks);
        if (!arguments.has(listenOption) && !arguments.has(urlOption))
            printLine(
                Message::tr("The links work on this computer only; --listen 0.0.0.0 lets in others on its network."));
        printLine(Message::tr("Ctrl+C stops the host. Start it again, and the same links go on."));
    }
    flushOutput();
}

ExitStatus closeTables(Host& host, const Arguments& arguments)
{
    const std::vector<TableInfo> tables = host.tables();
    for (const TableInfo& table : tables)
        host.close(table.id);
    host.deliverNow();
    QCoreApplication::processEvents(); // for its troubles
    printAnswer(arguments, JsonLine().add("closed", tables.size()),
                {Message::tr("Tables closed: %1").arg(std::ssize(tables))});
    return ExitStatus::Done;
}

ExitStatus runServe(const Arguments& arguments)
{
    const QString source = arguments.path(sourceArgument);
    const int count = arguments.integer(tablesOption, 1, hostLimits::unfinishedTables).value_or(1);
    HostOptions options{source, arguments.path(listenOption), arguments.integer(portOption, 0, 65535),
                        arguments.path(urlOption)};
    std::optional<TableRequest> request;
    if (arguments.has(closeTablesFlag)) {
        QFile file(source);
        openForReading(file);
        options.port = 0;
    } else {
        request = tableRequestFrom(arguments);
    }

    const StopSignal stop;
    Host host(options, deliveryFor(source));
    QObject::connect(&host, &Host::trouble, &host,
                     [](const QString& cause) { printError(Message::verbatim(cause.toStdString())); });
    if (!request)
        return closeTables(host, arguments);
    announceTables(
        namingFile(source, [&] { return tablesToAnnounce(host, *request, count, arguments.has(newTableFlag)); }),
        arguments);
    QCoreApplication::exec();
    host.deliverNow();
    QCoreApplication::processEvents();
    return ExitStatus::Done;
}

} // namespace

Command serveCommand()
{
    return {"serve",
            Message::tr("Host a game that people play in their browsers, and keep it as a playtest"),
            "game.hexw --scenario Duel --bots human,regular",
            {sourceArgument, scenarioOption, playersOption, portOption, listenOption, urlOption, secretSeedOption,
             heroesOption, setOptions, timerFlag, tablesOption, newTableFlag, closeTablesFlag},
            runServe,
            true};
}

} // namespace hexwright::cli
