#include "catalog/catalog.h"
#include "cli/console.h"
#include "cli/game_options.h"
#include "cli/game_printer.h"
#include "cli/lab/options.h"
#include "cli/source.h"
#include "files/files.h"
#include "formats/json/replay_file.h"
#include "qtbase/paths.h"
#include "serial/script_json.h"
#include "sim/recording.h"

#include <limits>
#include <utility>

namespace hexwright::cli {
namespace {

const CliParameter roundsOption{"--rounds", "N", Message::tr("Stop after this round")};
const CliParameter scriptOption{"--script", "FILE", Message::tr("Play every seat from this JSON list of actions")};

const CliParameter saveReplayOption{"--save-replay", "FILE",
                                    Message::tr("Keep the game, with its scenario, for “replay” and the editor")};

GameSetup setupFrom(const Arguments& arguments)
{
    GameSetup setup;
    setup.seed = seedFrom(arguments);
    if (arguments.has(botsOption) && arguments.has(scriptOption))
        throw Error(Message::tr("a script plays every seat, so --bots cannot go with --script"));
    setup.players = botsFrom(arguments);
    if (arguments.has(scriptOption)) {
        Notices notices;
        readFileWith(arguments.path(scriptOption), notices,
                     [&](const QByteArray& bytes) { setup.script = readScript(stringView(utf8Text(bytes)), notices); });
        printNotices(notices);
    }
    return setup;
}

ExitStatus runSimulate(const Arguments& arguments)
{
    const auto lastRound = arguments.number(roundsOption, std::numeric_limits<int>::max());
    GameSetup setup = setupFrom(arguments);
    Scenario scenario = readOneScenario(arguments);
    setup.picks = namingFile(arguments.path(sourceArgument), [&] { return offerHeroes(scenario, arguments); });
    const auto rules = namingFile(arguments.path(sourceArgument), [&] { return makeRuleSet(scenario); });
    Playback game = namingFile(arguments.path(scriptOption), [&] { return Playback(rules, setup); });

    const auto playRound = [&] {
        return (!lastRound || std::cmp_less(game.match().moment().round, *lastRound)) && game.step(Stride::Round);
    };
    if (arguments.has(saveReplayOption)) {
        const QString replay = arguments.path(saveReplayOption);
        refuseToOverwrite(replay, arguments.path(sourceArgument));
        refuseToOverwrite(replay, arguments.path(scriptOption));
        // Before any output, so that a failure to save prints no game.
        while (playRound()) {
        }
        writeReplayFile(replayOf(game), replay);
        game.seek(0);
    }
    namingFile(arguments.path(sourceArgument),
               [&] { printGame(arguments.has(jsonFlag) ? jsonGamePrinter() : textGamePrinter(), game, playRound); });
    return ExitStatus::Done;
}

} // namespace

Command simulateCommand()
{
    return {"simulate",
            Message::tr("Play one game and tell what happens in each round"),
            "duel.json --rounds 8 --seed 42",
            {sourceArgument, scenarioOption, seedOption, roundsOption, botsOption, heroesOption, scriptOption,
             saveReplayOption, setOptions},
            runSimulate};
}

} // namespace hexwright::cli
