#include "balance/wording.h"
#include "catalog/catalog.h"
#include "cli/board_text.h"
#include "cli/console.h"
#include "cli/game_options.h"
#include "cli/lab/long_run.h"
#include "cli/source.h"
#include "qtbase/paths.h"
#include "qtbase/text.h"
#include "serial/json_lines.h"
#include "sim/solution_text.h"

#include <QElapsedTimer>

namespace hexwright::cli {
namespace {

constexpr double usualSolveSeconds = 30;
const CliParameter solveSecondsOption{"--max-seconds", "S",
                                      Message::tr("The longest that it may take; 30 unless given")};

std::string estimateJson(std::optional<double> share)
{
    return share ? QString::number(*share, 'f', 3).toStdString() : "null";
}

std::string openingJson(const Opening& opening, const RuleSet& rules)
{
    JsonLine line;
    line.add("action", rules.actionText(opening.action)).add("at", opening.action.at);
    line.add("verdict", opening.verdict() ? nameOf(*opening.verdict()) : std::string_view("unknown"));
    line.raw("estimate", estimateJson(opening.estimate()));
    if (opening.swappable) {
        opening.forOwner ? line.add("swap", opening.callsForSwap()) : line.raw("swap", "null");
        line.raw("estimateIfSwapped", estimateJson(opening.ownersEstimate));
    }
    return line.json();
}

std::string solutionJson(const Solution& solution, const RuleSet& rules)
{
    std::vector<Cell> winning;
    for (const Opening& opening : solution.openings) {
        if (opening.verdict() == Verdict::Win)
            winning.push_back(opening.action.at);
    }
    JsonLines json;
    json.field("scenario", jsonText(rules.scenario().name));
    json.field("winner", solution.winner ? std::to_string(*solution.winner) : "null");
    json.field("winningMoves", jsonList(winning, jsonCell));
    json.field("complete", solution.complete() ? "true" : "false");
    json.field("summary", jsonText(headlineOf(solution).english()));
    json.field("positions", std::to_string(solution.positions));
    json.field("simulations", std::to_string(solution.simulations));
    json.field("openings", "[");
    for (const Opening& opening : solution.openings)
        json.item(openingJson(opening, rules));
    json.endList();
    return json.finish();
}

char signOf(OpeningMark mark)
{
    return std::string_view("x=?SW").at(static_cast<std::size_t>(mark));
}

void printOpeningMap(const Solution& solution, const RuleSet& rules)
{
    std::map<Cell, char> signs;
    for (const auto& [cell, opening] : bestOpeningsByCell(solution))
        signs[cell] = signOf(markOf(*opening));
    printBoard(rules.start(1, {})->view(), rules.scenario().tiles.bounds(), signs);
    if (!signs.empty())
        printLine();
    for (const OpeningMark mark : marksIn(solution))
        printLine(QLatin1Char(signOf(mark)) + ("  " + translated(meaningOf(mark, solution))));
}

/// Those that the map cannot tell in full, the best first.
void printOpeningList(const Solution& solution, const RuleSet& rules)
{
    std::vector<const Opening*> listed;
    for (const Opening& opening : solution.openings) {
        if (opening.ownersEstimate || opening.verdict() == Verdict::Win ||
            (opening.forOwner && opening.action.by != opening.action.at))
            listed.push_back(&opening);
    }
    std::ranges::sort(listed, [](const Opening* a, const Opening* b) {
        return promisesLess(*b, *a) || (!promisesLess(*a, *b) && a < b);
    });
    std::vector<QStringList> rows;
    for (const Opening* opening : listed) {
        const Message finding = opening->ownersEstimate
                                    ? Message::tr("estimate: %1").arg(balance::percentText(*opening->ownersEstimate, 0))
                                    : meaningOf(markOf(*opening), solution);
        rows.push_back({qstring(rules.actionText(opening->action)), translated(finding)});
    }
    if (!rows.empty()) {
        printLine();
        printTable(rows, 1);
    }
    if (solution.simulations > 0) {
        printLine();
        printLine(Message::tr("A percentage is %1. Simulations for each: %2")
                      .arg(estimateMeaningOf(solution))
                      .arg(solution.simulations));
    }
}

ExitStatus runSolve(const Arguments& arguments)
{
    QElapsedTimer clock;
    clock.start();
    SolveLimits limits{.seconds = secondsFrom(arguments, solveSecondsOption, usualSolveSeconds),
                       .seed = seedFrom(arguments)};
    const Scenario scenario = readOneScenario(arguments);
    std::shared_ptr<const RuleSet> rules;
    const Solution solution = namingFile(arguments.path(sourceArgument), [&] {
        refuseUnsolvable(scenario);
        rules = makeRuleSet(scenario);
        const LongRun run;
        limits.progress = run.progress();
        limits.seconds -= static_cast<double>(clock.elapsed()) / 1000;
        return solve(*rules, limits);
    });

    if (arguments.has(jsonFlag)) {
        printJson(solutionJson(solution, *rules));
    } else {
        printLine(headlineOf(solution));
        printLine();
        printOpeningMap(solution, *rules);
        printOpeningList(solution, *rules);
    }
    return limits.progress.cancelled() ? ExitStatus::Stopped : ExitStatus::Done;
}

} // namespace

Command solveCommand()
{
    return {"solve",
            Message::tr("Find who wins a board game under perfect play, and with which first moves"),
            "bridge.json --set swap=false",
            {sourceArgument, scenarioOption, setOptions, solveSecondsOption, seedOption},
            runSolve};
}

} // namespace hexwright::cli
