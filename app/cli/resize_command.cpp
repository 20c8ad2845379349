#include "cli/console.h"
#include "cli/source.h"
#include "edit/resize.h"
#include "formats/formats.h"
#include "model/game_type.h"
#include "model/limits.h"
#include "qtbase/paths.h"
#include "qtbase/text.h"
#include "serial/json_writer.h"

namespace hexwright::cli {
namespace {

const CliParameter growOption{"--grow", "N", Message::tr("Rings of tiles to add, or to remove if negative")};
const CliParameter boardSizeOption{"--size", "WxH", Message::tr("A board’s new width and height, in place of --grow")};
const CliParameter sideOption{"--side", "SIDE", Message::tr("Only north, east, south or west, in place of all round")};
const CliParameter stretchFlag{"--stretch", Message::tr("Move and scale all that is on the map in proportion")};
const CliParameter forceFlag{"--force", Message::tr("Drop pieces, ways and walls that no longer fit")};

Resize resizeFrom(const Arguments& arguments, const Scenario& scenario)
{
    if (arguments.has(boardSizeOption) == arguments.has(growOption))
        throw Error(Message::tr("give either --grow or --size; see “hexwright resize --help”"));
    if (arguments.has(boardSizeOption)) {
        if (arguments.has(sideOption))
            throw Error(Message::tr("--side goes with --grow, and not with --size"));
        return {.size = readBoardSize(arguments.text(boardSizeOption), scenario)};
    }

    constexpr auto sides = namesOf(Side{});
    const OptionSpec side{sideOption.names, std::string(), {}, {}, 0, 0, sides};
    return {*arguments.integer(growOption, -limits::number, limits::number),
            arguments.has(sideOption) ? *fromName<Side>(optionText(side.parse(arguments.text(sideOption)))) : Side::All,
            arguments.has(stretchFlag)};
}

void reportLosses(const std::vector<Loss>& losses, bool scaled, const Arguments& arguments)
{
    const bool refused = !arguments.has(forceFlag) && std::ranges::any_of(losses, &Loss::changesTheLevel);
    const std::string source = arguments.text(sourceArgument);
    Notices notices;
    for (const Loss& loss : losses)
        notices.push_back(
            {(refused ? Message::tr("this would drop %1") : Message::tr("this drops %1")).arg(loss.what), {}, source});
    printNotices(notices);
    if (refused && std::ranges::none_of(losses, &Loss::isPiece))
        throw Error(Message::tr("at this size the map’s ways would change; --force resizes it anyway"), {}, source);
    if (refused && scaled)
        throw Error(Message::tr("pieces would be dropped; --force drops them"), {}, source);
    if (refused)
        throw Error(Message::tr("pieces would be dropped; --stretch moves them, and --force drops them"), {}, source);
}

ExitStatus runResize(const Arguments& arguments)
{
    const Scenario scenario = readOneScenario(arguments);
    const Resize resize = resizeFrom(arguments, scenario);
    const QString output = arguments.path(outputOption);
    refuseToOverwrite(output, arguments.path(sourceArgument));
    const Resized result = namingFile(arguments.path(sourceArgument), [&] { return resized(scenario, resize); });
    reportLosses(result.losses, resize.size || resize.stretch || scenario.rules->board, arguments);

    printNotices(writeScenarioFile(result.scenario, output));

    const std::string file = output.toStdString();
    const int tiles = result.scenario.tiles.size();
    const auto lossJson = [](const Loss& loss) {
        return JsonLine().add("what", loss.what.english()).add("at", loss.at).json();
    };
    JsonLine json;
    json.add("scenario", scenario.name)
        .add("file", file)
        .add("tiles", tiles)
        .raw("lost", jsonList(result.losses, lossJson));
    const Message wrote = Message::tr("Wrote “%1” to %2, with %3 tiles in place of %4")
                              .arg(scenario.name)
                              .arg(file)
                              .arg(tiles)
                              .arg(scenario.tiles.size());
    printAnswer(arguments, json, {wrote});
    return ExitStatus::Done;
}

} // namespace

Command resizeCommand()
{
    return {"resize",
            Message::tr("Grow or shrink a map, and write it to a file"),
            "duel.json --grow 2 --stretch -o large.json",
            {sourceArgument, growOption, boardSizeOption, sideOption, stretchFlag, forceFlag, outputOption,
             scenarioOption, setOptions},
            runResize,
            true};
}

} // namespace hexwright::cli
