#include "catalog/catalog.h"
#include "cli/console.h"
#include "cli/even_json.h"
#include "cli/generate_minutes.h"
#include "cli/lab/long_run.h"
#include "cli/lab/options.h"
#include "cli/source.h"
#include "formats/formats.h"
#include "generate/generate.h"
#include "generate/sizes.h"
#include "samples/samples.h"
#include "serial/json_writer.h"
#include "store/project_file.h"

#include <limits>

namespace hexwright::cli {
namespace {

const CliParameter playersOption{"--players", "N", Message::tr("How many seats, from 2 to 24; the default is 2")};
const CliParameter presetsOption{
    "--presets", "PROJECT", Message::tr("Takes the names of sizes, and the pace for --minutes, from this project")};
const CliParameter rulesOption{"--rules", "RULES", Message::tr("territory (the default), arena or none")};
const CliParameter symmetryOption{"--symmetry", "KIND", Message::tr("none (the default), mirror or turn2")};
const CliParameter mapSeedOption{"--seed", "S", Message::tr("Picks one of the possible maps; the default is 1")};
const CliParameter stepsOption{"--steps", "N",
                               Message::tr("Stop after step N: 1 layout, 2 starts, 3 rings, 4 specials, 5 even out")};
const CliParameter mapNameOption{"--name", "NAME", Message::tr("The scenario’s name")};
const CliParameter recipeOptions{
    "--set", "OPTION=VALUE",
    Message::tr("Sets a parameter of the generator or a rule option; may be given several times"),
    CliParameter::Repeated};

bool isRuleOption(Rules rules, std::string_view assignment)
{
    return std::ranges::any_of(rules->options, [&](const OptionSpec& option) {
        return sameIgnoringCase(option.id, assignment.substr(0, assignment.find('=')));
    });
}

Options ruleOptionsFrom(const Arguments& arguments, Rules rules)
{
    ScenarioBody holder{.rules = rules};
    for (const std::string& assignment : arguments.all(recipeOptions)) {
        if (isRuleOption(rules, assignment))
            setOption(holder, assignment);
    }
    return holder.options;
}

generate::Recipe recipeFrom(const Arguments& arguments, const generate::SizePresets& presets)
{
    generate::Recipe recipe;
    recipe.seed = arguments.number(mapSeedOption, std::numeric_limits<std::uint64_t>::max()).value_or(recipe.seed);
    setSize(recipe, arguments.has(sizeOption) ? arguments.text(sizeOption) : presets.front().name, presets);
    for (const CliParameter* option : {&playersOption, &rulesOption, &symmetryOption}) {
        if (arguments.has(*option))
            setParameter(recipe, option->names.substr(2), arguments.text(*option));
    }
    for (const std::string& assignment : arguments.all(recipeOptions)) {
        const std::size_t equals = assignment.find('=');
        if (!isRuleOption(recipe.rules, assignment))
            setParameter(recipe, assignment.substr(0, equals),
                         equals == std::string::npos ? "" : assignment.substr(equals + 1));
    }
    if (!arguments.has(mapMinutesOption))
        checkFit(recipe, presets);
    return recipe;
}

constexpr int evenOutStep = 5;

/// Unless the fifth step was asked for by name, a map that it does not suit is written without it.
bool takesFifthStep(const Scenario& map, std::optional<int> steps)
{
    if (steps)
        return *steps == evenOutStep;
    const std::optional<Message> obstacle = balance::obstacleToEvening(map);
    if (obstacle && map.rules->isPlayable())
        printNotices({Diagnostic{*obstacle}});
    return !obstacle;
}

ExitStatus runGenerate(const Arguments& arguments)
{
    const Project project = arguments.has(presetsOption) ? loadProject(arguments.path(presetsOption)) : Project();
    generate::Recipe recipe = recipeFrom(arguments, generate::sizePresetsOf(project));
    const Options ruleOptions = ruleOptionsFrom(arguments, recipe.rules);
    const QString output = arguments.path(outputOption);
    refuseToOverwrite(output, {});
    formatToWrite(output, {});
    checkWritable(output);
    const int threads = threadsFrom(arguments);
    const Scenario sample = sampleFor(recipe.rules);
    const std::optional<int> steps = arguments.integer(stepsOption, 1, evenOutStep);
    JsonLine json;
    std::vector<Message> lines;
    if (const auto picked = pickSize(recipe, ruleOptions, project, arguments.path(presetsOption), arguments)) {
        picked->addTo(json);
        lines.push_back(picked->size.text);
    }
    Scenario map =
        generateMap(recipe, sample,
                    std::min(static_cast<generate::Step>(steps.value_or(evenOutStep) - 1), generate::Step::Specials));
    std::optional<balance::EvenedMap> evened;
    if (takesFifthStep(map, steps)) {
        const LongRun longRun(LongRun::KeepsNothing);
        evened = balance::generateFairMap(recipe, sample, ruleOptions, {threads, longRun.progress()});
        map = evened->map;
    }
    if (arguments.has(mapNameOption))
        map.name = arguments.text(mapNameOption);
    for (const auto& [id, value] : ruleOptions)
        map.options[id] = value;
    printNotices(writeScenarioFile(map, output));

    const std::string file = output.toStdString();
    json.add("scenario", map.name).add("file", file).add("seed", std::to_string(recipe.seed));
    json.add("players", recipe.players).add("width", recipe.width).add("height", recipe.height);
    lines.push_back(Message::tr("Wrote “%1” to %2, with %3 tiles").arg(map.name).arg(file).arg(map.tiles.size()));
    json.add("tiles", map.tiles.size());
    if (evened) {
        addEvening(json.add("layoutSeed", std::to_string(evened->otherLayout.value_or(recipe.seed))), *evened);
        lines.push_back(verdictOf(*evened).text);
    }
    printAnswer(arguments, json, lines);
    return evened && evened->wasPlayedOut() && evened->after.isLopsided() ? ExitStatus::AnswerIsNo : ExitStatus::Done;
}

} // namespace

Command generateCommand()
{
    return {"generate",
            Message::tr("Make a map from a seed, and write it to a file"),
            "--players 4 --size medium --seed 7 -o map.json",
            {playersOption, sizeOption, mapMinutesOption, paceOption, presetsOption, rulesOption, symmetryOption,
             mapSeedOption, stepsOption, mapNameOption, recipeOptions, threadsOption, outputOption},
            runGenerate,
            true};
}

} // namespace hexwright::cli
