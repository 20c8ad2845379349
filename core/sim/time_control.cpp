#include "sim/time_control.h"

namespace hexwright {
namespace {

constexpr std::string_view bankOption = "bankSeconds";
constexpr std::string_view turnOption = "turnSeconds";

} // namespace

void addClockOptions(GameType& type, TimeControl usual)
{
    const auto add = [&](std::string_view id, std::int64_t seconds, Message title, Message help) {
        constexpr int day = 24 * 60 * 60;
        type.options.push_back({id, seconds, std::move(title), std::move(help), 1, day});
        type.options.back().isWorthVarying = false; // no batch reads a clock
    };
    add(bankOption, usual.bankSeconds, Message::tr("Bank (s)"),
        Message::tr("In a match, the seconds that a player has for one whole game."));
    add(turnOption, usual.turnSeconds, Message::tr("Turn (s)"),
        Message::tr("In a match, the most seconds that one turn may take."));
}

bool hasClocks(Rules rules)
{
    return std::ranges::count(rules->options, bankOption, &OptionSpec::id) > 0;
}

TimeControl timeControlOf(const ScenarioBody& scenario)
{
    TimeControl control;
    for (const OptionSpec& option : scenario.rules->options) {
        if (option.id == bankOption || option.id == turnOption)
            (option.id == bankOption ? control.bankSeconds : control.turnSeconds) = option.numberIn(scenario.options);
    }
    return control;
}

Message clocksText(const Options& options)
{
    const auto seconds = [&](std::string_view id) {
        const auto set = options.find(id);
        const auto* const number = set == options.end() ? nullptr : std::get_if<std::int64_t>(&set->second);
        return number == nullptr ? 0 : *number;
    };
    if (const std::int64_t total = seconds("totalSeconds"); total > 0)
        return total % 60 == 0 ? Message::tr("%1 min in all").arg(total / 60) : Message::tr("%1 s in all").arg(total);
    if (seconds(bankOption) > 0)
        return Message::tr("Bank %1 s, turn %2 s").arg(seconds(bankOption)).arg(seconds(turnOption));
    return {};
}

} // namespace hexwright
