#include "catalog/catalog.h"
#include "cli/command.h"
#include "cli/console.h"
#include "cli/game_printer.h"
#include "formats/json/replay_file.h"
#include "qtbase/paths.h"
#include "serial/json_writer.h"
#include "sim/recording.h"

namespace hexwright::cli {
namespace {

const CliParameter replayArgument{"FILE", Message::tr("A replay, as “simulate --save-replay” or the editor saves it"),
                                  CliParameter::Required};

GameFooter verdictOn(const std::optional<Divergence>& divergence)
{
    if (!divergence)
        return {Message::tr("Every round agrees with the record."), {{"verified", "true"}}};
    return {
        divergence->describe(),
        {{"verified", "false"},
         {"divergence", JsonLine().add("round", divergence->round).add("cause", divergence->cause.english()).json()}}};
}

ExitStatus runReplay(const Arguments& arguments)
{
    const QString path = arguments.path(replayArgument);
    Notices notices;
    const Replay replay = readReplayFile(path, notices);
    printNotices(notices);
    Playback game = namingFile(path, [&] {
        const auto rules = makeRuleSet(replay.scenario);
        checkReadable(*rules, replay.game);
        return Playback(rules, setupOf(*rules, replay.game));
    });
    const std::optional<Divergence> divergence = verify(game, replay.game);

    game.seek(0);
    const auto playRound = [&] {
        const int before = game.position();
        game.seek(game.endOfRound(game.roundAt(before) + 1));
        return game.position() > before;
    };
    namingFile(path, [&] {
        printGame(arguments.has(jsonFlag) ? jsonGamePrinter() : textGamePrinter(), game, playRound,
                  verdictOn(divergence));
    });
    return divergence ? ExitStatus::AnswerIsNo : ExitStatus::Done;
}

} // namespace

Command replayCommand()
{
    return {"replay",
            Message::tr("Play a saved game again, and verify each round against its record"),
            "game.replay.json",
            {replayArgument},
            runReplay};
}

} // namespace hexwright::cli
