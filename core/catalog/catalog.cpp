#include "catalog/catalog.h"

#include "base/typed_text.h"
#include "edit/named_numbers.h"
#include "model/typed_values.h"
#include "validate/validate.h"

namespace hexwright {

namespace {

const OptionSpec& optionNamed(Rules rules, std::string_view id, bool anyCase)
{
    std::vector<std::string_view> known;
    for (const OptionSpec& option : rules->options) {
        if (option.id == id || (anyCase && sameIgnoringCase(option.id, id)))
            return option;
        known.push_back(option.id);
    }
    if (const auto nearest = nearestName(id, known))
        throw Error(Message::tr("the %1 rules have no option “%2”; did you mean “%3”?")
                        .arg(rules->title)
                        .arg(id)
                        .arg(*nearest));
    throw Error(Message::tr("the %1 rules have no option “%2”").arg(rules->title).arg(id));
}

} // namespace

std::shared_ptr<const RuleSet> makeRuleSet(const Scenario& scenario)
{
    if (!scenario.rules->isPlayable())
        throw Error(Message::tr("“%1” is a layout without rules, so it cannot be played").arg(scenario.name));
    if (const auto obstacle = obstacleToPlay(scenario))
        throw Error(Message::tr("“%1” cannot be played: %2").arg(scenario.name).arg(obstacle->message));
    return scenario.rules->makeRules(scenario);
}

void refuseUnsolvable(const ScenarioBody& scenario)
{
    if (!scenario.rules->isPlayable())
        throw Error(Message::tr("“%1” is a layout without rules, so it cannot be solved").arg(scenario.name));
    if (!scenario.rules->isSolvable()) {
        throw Error(Message::tr("only %1 can be solved, and “%2” has the %3 rules")
                        .arg(titlesOfRules([](Rules rules) { return rules->isSolvable(); }, Message::tr("%1 and %2")))
                        .arg(scenario.name)
                        .arg(scenario.rules->title));
    }
}

void setOption(ScenarioBody& scenario, std::string_view assignment)
{
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos)
        throw Error(Message::tr("“%1” is not of the form OPTION=VALUE").arg(assignment));
    const OptionSpec& option = optionNamed(scenario.rules, assignment.substr(0, equals), true);
    scenario.options[std::string(option.id)] = readTypedOption(option, assignment.substr(equals + 1));
}

void setOptionOrNumber(Scenario& scenario, std::string_view assignment)
{
    const std::size_t equals = assignment.rfind('=');
    const std::string_view path = withoutOuterBlanks(assignment.substr(0, equals));
    if (const OptionSpec pointy{"pointy", false};
        equals != std::string_view::npos && sameIgnoringCase(path, pointy.id)) {
        scenario.pointy = Tiling(scenario.grid, std::get<bool>(pointy.parse(assignment.substr(equals + 1)))).pointy;
        return;
    }
    if (equals == std::string_view::npos || path.find('.') == std::string_view::npos) {
        setOption(scenario, assignment);
        return;
    }
    const NamedNumber number = numberAt(scenario, path);
    const OptionSpec allowed{number.path, std::int64_t{0}, number.title, number.help, number.min, number.max};
    setNumber(scenario, number,
              static_cast<int>(std::get<std::int64_t>(readTypedOption(allowed, assignment.substr(equals + 1)))));
}

std::optional<Diagnostic> faultOfOption(const ScenarioBody& scenario, std::string_view id)
{
    try {
        // A layout's options are settings for whoever reads the export.
        if (scenario.rules->isPlayable())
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
