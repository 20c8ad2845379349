#include "catalog/catalog.h"

#include "model/descriptions.h"
#include "rules/arena/options.h"
#include "validate/validate.h"

namespace hexwright {

#define HEXWRIGHT_RULES(Enumerator, folder, title, kind)                                                               \
    namespace folder {                                                                                                 \
    std::span<const OptionSpec> optionSpecs();                                                                         \
    std::shared_ptr<const RuleSet> makeRules(const Scenario& scenario);                                                \
    }
#include "model/rules_list.h"

namespace {

struct Engine {
    Rules rules;
    std::span<const OptionSpec> (*options)();
    std::shared_ptr<const RuleSet> (*make)(const Scenario&);
};

constexpr std::array engines{
#define HEXWRIGHT_RULES(Enumerator, folder, title, kind)                                                               \
    Engine{Rules::Enumerator, folder::optionSpecs, folder::makeRules},
#include "model/rules_list.h"
};

const Engine* engineOf(Rules rules)
{
    const auto* const found = std::ranges::find(engines, rules, &Engine::rules);
    return found == engines.end() ? nullptr : &*found;
}

const OptionSpec& optionNamed(Rules rules, std::string_view id, bool anyCase)
{
    std::vector<std::string_view> known;
    for (const OptionSpec& option : optionsOf(rules)) {
        if (option.id == id || (anyCase && sameIgnoringCase(option.id, id)))
            return option;
        known.push_back(option.id);
    }
    if (const auto nearest = nearestName(id, known))
        throw Error(Message::tr("the %1 rules have no option “%2”; did you mean “%3”?")
                        .arg(titleOf(rules))
                        .arg(id)
                        .arg(*nearest));
    throw Error(Message::tr("the %1 rules have no option “%2”").arg(titleOf(rules)).arg(id));
}

} // namespace

bool isPlayable(Rules rules)
{
    return engineOf(rules) != nullptr;
}

std::span<const OptionSpec> optionsOf(Rules rules)
{
    return isPlayable(rules) ? engineOf(rules)->options() : std::span<const OptionSpec>{};
}

std::shared_ptr<const RuleSet> makeRuleSet(const Scenario& scenario)
{
    if (!isPlayable(scenario.rules))
        throw Error(Message::tr("“%1” is a layout without rules, so it cannot be played").arg(scenario.name));
    if (const auto obstacle = obstacleToPlay(scenario))
        throw Error(Message::tr("“%1” cannot be played: %2").arg(scenario.name).arg(obstacle->message));
    return engineOf(scenario.rules)->make(scenario);
}

std::optional<int> cardsDrawnBy(const ScenarioBody& scenario, DeckRole role, int round)
{
    if (scenario.rules != Rules::Arena || role != DeckRole::Event)
        return std::nullopt;
    return arena::eventsDrawnBy(scenario.options, round);
}

void setOption(ScenarioBody& scenario, std::string_view assignment)
{
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos)
        throw Error(Message::tr("“%1” is not of the form OPTION=VALUE").arg(assignment));
    const OptionSpec& option = optionNamed(scenario.rules, assignment.substr(0, equals), true);
    scenario.options[std::string(option.id)] = option.parse(assignment.substr(equals + 1));
}

std::optional<Diagnostic> faultOfOption(const ScenarioBody& scenario, std::string_view id)
{
    try {
        // A layout's options are settings for whoever reads the export.
        if (isPlayable(scenario.rules))
            std::ignore = optionNamed(scenario.rules, id, false).valueIn(scenario.options);
        return std::nullopt;
    } catch (const Error& error) {
        return error.diagnostic();
    }
}

Notices optionNotices(const ScenarioBody& scenario)
{
    Notices notices;
    for (const auto& option : scenario.options) {
        if (std::optional<Diagnostic> fault = faultOfOption(scenario, option.first))
            notices.push_back(std::move(*fault));
    }
    return notices;
}

} // namespace hexwright
