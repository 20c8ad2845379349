#include "balance/pace.h"

#include "balance/wording.h"
#include "base/typed_numbers.h"
#include "model/game_type.h"

namespace hexwright::balance {

Pace Pace::withoutDoubt() const
{
    const auto settle = [](Estimate& figure) { figure.low = figure.high = figure.value; };
    Pace settled = *this;
    settle(settled.minutesPerRound);
    settle(settled.stretch);
    if (settled.skillRounds)
        settle(*settled.skillRounds);
    return settled;
}

std::optional<Message> Pace::remarkOnSkill() const
{
    if (!skill)
        return std::nullopt;
    const Message people = Message::tr("People play like %1").arg(playersText(*skill));
    if (skillRounds)
        return Message::tr("%1, so the minutes are of that skill's average rounds: %2.")
            .arg(people)
            .arg(meanText(*skillRounds));
    if (stretch.margin() == 0 && stretch.value == 1)
        return Message::tr("%1, who played these games.").arg(people);
    return Message::tr(
               "%1, who take %2 times the rounds of these bots in the scenario as it is. The minutes allow for that.")
        .arg(people)
        .arg(meanText(stretch, 2));
}

std::optional<Pace> exactPaceOr(const ScenarioBody& scenario, const std::optional<Pace>& otherwise)
{
    constexpr double aSecond = 1.0 / 60;
    return ticksASecondOf(scenario) > 0 ? Pace{.minutesPerRound = {aSecond, aSecond, aSecond}, .exact = true}
                                        : otherwise;
}

std::optional<Pace> assumedPaceOf(const ScenarioBody& scenario)
try {
    const auto option = std::ranges::find(scenario.rules->options, scenario.rules->paceOption, &OptionSpec::id);
    if (option == scenario.rules->options.end())
        return std::nullopt;
    const auto minutes = static_cast<double>(option->numberIn(scenario.options));
    return exactPaceOr(scenario, Pace{{minutes, minutes, minutes}});
} catch (const Error&) {
    return std::nullopt; // a check tells of it
}

std::optional<Pace> orStatedPace(const std::optional<Pace>& pace, const ScenarioBody& scenario)
{
    return !pace && scenario.options.contains(scenario.rules->paceOption) ? assumedPaceOf(scenario) : pace;
}

Pace readPace(std::string_view minutes, const Message& place)
{
    const double value = typedDecimal(minutes, TypedUnit::MinutesARound).value_or(0);
    if (!(value > 0 && value <= limits::number))
        throw Error(Message::tr("“%1” is not a number of minutes above 0").arg(minutes), place);
    return {{value, value, value}};
}

} // namespace hexwright::balance
