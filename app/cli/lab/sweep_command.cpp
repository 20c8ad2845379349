#include "balance/sweep/sweep_report.h"
#include "cli/lab/keep_result.h"
#include "cli/lab/long_run.h"
#include "cli/lab/output.h"
#include "cli/lab/slurm_options.h"
#include "qtbase/paths.h"

namespace hexwright::cli {
namespace {

const CliParameter varyOptions{
    "--vary", "AXIS=VALUES",
    Message::tr("grow, size, width, height, seats, heroes, an option, CARD.FIELD or CARD.ABILITY.NUMBER, with values "
                "such as 1,2,5 or 10..50:10; several give their grid"),
    CliParameter::Repeated};
const CliParameter pointGamesOption{gamesOption.names, "N",
                                    Message::tr("How many games for each variation; 1000 unless given")};
const CliParameter mapsOption{
    "--maps", "N", Message::tr("Plays each variation on N generated maps; 10 unless given, if the size varies")};

ExitStatus runSweepCommand(const Arguments& arguments)
{
    if (!arguments.has(varyOptions))
        throw Error(Message::tr("say what to vary, such as --vary grow=-1..4; see “hexwright sweep --help”"));
    balance::SweepRequest request{planFrom(arguments),
                                  {arguments.all(varyOptions).begin(), arguments.all(varyOptions).end()},
                                  arguments.integer(mapsOption, 1, balance::mostMaps).value_or(0)};
    const balance::Shard shard = shardFrom(arguments);
    const int threads = threadsFrom(arguments);
    refuseToCheckAPart(arguments);
    const bool onCluster = wantsSlurm(arguments);
    const InputScenario input = readInputScenario(arguments, request.vary);
    checkResultFile(arguments, {input.path});
    const std::optional<balance::Pace> pace = paceOf(input, arguments);
    if (input.project)
        request.presets = generate::sizePresetsOf(*input.project);
    Scenario source = input.scenario;
    source.targets.minutes = bandFrom(arguments, minutesBandOption, source.targets.minutes);
    source.targets.rounds = bandFrom(arguments, roundsBandOption, source.targets.rounds);
    const balance::SweepPlan plan = namingFile(input.path, [&] { return planSweep(source, request); });
    if (onCluster)
        return submitToSlurm(input, unplayedSweep(source, plan), arguments);

    balance::SweepResult result = [&] {
        const LongRun run;
        return runSweep(source, plan, {threads, run.progress()}, shard);
    }();
    result.revision = input.revision;
    if (shard == balance::Shard{} && result.complete() && result.games() == 0) {
        throw Error(Message::tr("no variation can be played; at %1: %2")
                        .arg(pointTitle(plan, 0))
                        .arg(result.points.front().problem()),
                    {}, input.path.toStdString());
    }
    const balance::PacedResult played{std::move(result), pace};
    const ResultForms forms = formsOf(played.result, pace);
    keepIfWanted(played.result, forms, arguments);
    outputResult(forms, arguments);
    return statusOf(played, arguments);
}

} // namespace

Command sweepCommand()
{
    return {"sweep",
            Message::tr("Play games at each size, or each value of anything, and name those that meet the target"),
            "duel.json --vary grow=-1..4 --minutes 30..60 --minutes-per-round 2.5",
            {sourceArgument,   varyOptions,   scenarioOption, pointGamesOption, mapsOption,   minutesBandOption,
             roundsBandOption, paceOption,    seedOption,     botsOption,       heroesOption, rotateOption,
             setOptions,       threadsOption, shardOption,    slurmOption,      shardsOption, sbatchOptions,
             checkFlag,        noKeepFlag,    resultOption},
            runSweepCommand,
            true};
}

} // namespace hexwright::cli
