#include "generate/recipe.h"

#include "model/limits.h"
#include "model/option_table.h"
#include "model/typed_values.h"

namespace hexwright::generate {
namespace {

MemberOption<Recipe> rulesChoice()
{
    static constexpr auto words = std::to_array<std::string_view>({"territory", "arena", "none"});
    const auto load = [](const Recipe& from) { return OptionValue(std::string(from.rules->name)); };
    OptionSpec spec{
        "rules", load({}), Message::tr("Rules"), Message::tr("An arena also gets spawners, waves and cards."), 0,
        0,       words};
    for (const std::string_view word : words)
        spec.choiceTitles.push_back(rulesNamed(word)->title);
    return {std::move(spec), load,
            [](Recipe& to, const OptionValue& value) { to.rules = rulesNamed(optionText(value)); }};
}

const OptionTable<Recipe>& parameterTable()
{
    static constexpr std::array symmetries{nameOf(SymmetryKind::None), nameOf(SymmetryKind::Mirror),
                                           nameOf(SymmetryKind::Turn2)};
    static const OptionTable<Recipe> all{
        numberOption("players", &Recipe::players, {2, limits::seats}, Message::tr("Seats"),
                     Message::tr("How many home bases the map has.")),
        numberOption("width", &Recipe::width, {1, limits::mapSide}, Message::tr("Columns"),
                     Message::tr("The width of the rectangle that the map is cut from.")),
        numberOption("height", &Recipe::height, {1, limits::mapSide}, Message::tr("Rows"),
                     Message::tr("The height of the rectangle that the map is cut from.")),
        switchOption("pointy", &Recipe::pointy, Message::tr("Pointy tops"),
                     Message::tr("The hexes lie in rows, with a corner at the top.")),
        rulesChoice(),
        choiceOption("symmetry", &Recipe::symmetry, symmetries,
                     {Message::tr("No symmetry"), Message::tr("Mirror"), Message::tr("2-way rotation")},
                     Message::tr("Symmetry"), Message::tr("Makes one half of the map a copy of the other.")),
        numberOption("roughness", &Recipe::roughness, {0, 100}, Message::tr("Roughness"),
                     Message::tr("How deeply the outline is cut. At 0 it is a rectangle.")),
        numberOption("holes", &Recipe::holes, {0, 100}, Message::tr("Holes"),
                     Message::tr("How many holes lie between the lanes, and how large they are.")),
        numberOption("laneWidth", &Recipe::laneWidth, {1, limits::laneWidth}, Message::tr("Widest lane"),
                     Message::tr("Lanes are this wide or one hex narrower. A small map narrows them further.")),
        numberOption("nexusTiles", &Recipe::nexusTiles, {1, 9}, Message::tr("Nexus tiles"),
                     Message::tr("The most that are drawn for one crossing.")),
        numberOption("specialsNear", &Recipe::specialsNear, {0, 60}, Message::tr("Specials near bases"),
                     Message::tr("Roughly the percentage of special tiles off the lanes, two hexes from a base.")),
        numberOption("specialsFar", &Recipe::specialsFar, {0, 60}, Message::tr("Specials far from bases"),
                     Message::tr("Roughly the percentage of special tiles off the lanes, farthest from any base.")),
        numberOption("topLevel", &Recipe::topLevel, {1, limits::tileLevel}, Message::tr("Highest level"),
                     Message::tr("The level of the tiles farthest from any base.")),
    };
    return all;
}

std::string propertyKey(std::string_view id, RunKind run)
{
    return std::string(run == RunKind::Whole ? "generator." : "generator.again.").append(id);
}

/// No value of ours needs an escape in JSON.
std::string_view unquoted(std::string_view json)
{
    return json.size() >= 2 && json.front() == '"' ? json.substr(1, json.size() - 2) : json;
}

} // namespace

std::span<const OptionSpec> parameterSpecs()
{
    return parameterTable().specs;
}

Options parametersOf(const Recipe& recipe)
{
    Options values;
    for (const MemberOption<Recipe>& parameter : parameterTable().rows)
        values.emplace(parameter.spec.id, parameter.load(recipe));
    return values;
}

void setParameter(Recipe& recipe, std::string_view id, std::string_view text)
{
    std::vector<std::string_view> known;
    for (const MemberOption<Recipe>& parameter : parameterTable().rows) {
        if (sameIgnoringCase(parameter.spec.id, id)) {
            parameter.store(recipe, readTypedOption(parameter.spec, text));
            return;
        }
        known.push_back(parameter.spec.id);
    }
    throw Error(Message::tr("the generator has no parameter “%1”; it has %2").arg(id).arg(joined(known)));
}

void checkParameters(const Recipe& recipe)
{
    for (const MemberOption<Recipe>& parameter : parameterTable().rows)
        static_cast<void>(parameter.spec.parse(optionText(parameter.load(recipe))));
    if (recipe.symmetry == SymmetryKind::Turn2 && recipe.players % 2 != 0)
        throw Error(Message::tr("a 2-way rotation needs an even number of seats; a mirror takes any"));
}

bool affectsRun(std::string_view parameter, RunKind run)
{
    constexpr auto ofLayout =
        std::to_array<std::string_view>({"width", "height", "pointy", "rules", "roughness", "holes", "laneWidth"});
    return run == RunKind::Whole || std::ranges::count(ofLayout, parameter) == 0;
}

std::uint64_t seedOf(std::string_view digits, const Message& place)
{
    if (const auto seed = typedLargeNumber(digits))
        return *seed;
    throw Error(Message::tr("“%1” is not a seed").arg(digits), place);
}

void storeRecipe(ScenarioBody& scenario, const Recipe& recipe, RunKind run)
{
    // As text, because not every reader of JSON keeps 64 bits of a number.
    scenario.properties[propertyKey("seed", run)] = '"' + std::to_string(recipe.seed) + '"';
    for (const auto& [id, value] : parametersOf(recipe)) {
        if (!affectsRun(id, run) || value == OptionValue(false))
            continue;
        const std::string text = optionText(value);
        scenario.properties[propertyKey(id, run)] =
            std::holds_alternative<std::string>(value) ? '"' + text + '"' : text;
    }
}

std::optional<Recipe> storedRecipe(const ScenarioBody& scenario, RunKind run)
{
    const auto seed = scenario.properties.find(propertyKey("seed", run));
    if (seed == scenario.properties.end())
        return std::nullopt;
    Recipe recipe{seedOf(unquoted(seed->second), Message::verbatim(seed->first))};
    for (const OptionSpec& spec : parameterSpecs()) {
        const auto kept = scenario.properties.find(propertyKey(spec.id, run));
        if (kept == scenario.properties.end())
            continue;
        try {
            setParameter(recipe, spec.id, unquoted(kept->second));
        } catch (const Error& error) {
            throw Error(error.diagnostic().cause, Message::verbatim(kept->first));
        }
    }
    return recipe;
}

} // namespace hexwright::generate
