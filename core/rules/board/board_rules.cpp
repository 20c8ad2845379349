#include "rules/board/board_rules.h"

#include "rules/board/narration.h"
#include "rules/board/script_player.h"

namespace hexwright::board {

std::vector<OptionSpec> withClockOptions(std::vector<OptionSpec> own, TimeControl usual)
{
    constexpr int day = 24 * 60 * 60;
    own.push_back({"bankSeconds", std::int64_t{usual.bankSeconds}, Message::tr("Bank (s)"),
                   Message::tr("In a match, the seconds that a player has for one whole game."), 1, day});
    own.push_back({"turnSeconds", std::int64_t{usual.turnSeconds}, Message::tr("Turn (s)"),
                   Message::tr("In a match, the most seconds that one turn may take."), 1, day});
    return own;
}

BoardRules::BoardRules(const Scenario& scenario, std::span<const OptionSpec> options) : m_layout(scenario)
{
    for (const OptionSpec& option : options)
        std::ignore = option.valueIn(scenario.options);
    const auto seconds = [&](const OptionSpec& option) {
        return static_cast<int>(std::get<std::int64_t>(option.valueIn(scenario.options)));
    };
    m_timeControl = {seconds(options.last(2).front()), seconds(options.back())};
}

std::unique_ptr<Match> BoardRules::start(std::uint64_t /*seed*/, std::span<const SeatPick> picks) const
{
    if (std::ranges::any_of(picks, [](const SeatPick& pick) { return !pick.hero.empty(); }))
        throw Error(Message::tr("a board game has no heroes to pick"));
    return opening();
}

Message BoardRules::describe(const Event& event) const
{
    return narrate(event);
}

Message BoardRules::phaseTitle(int /*phase*/) const
{
    return {};
}

std::string BoardRules::actionText(const Action& action) const
{
    return notationOf(m_layout, action);
}

std::optional<Action> BoardRules::parseAction(int seat, std::string_view text) const
{
    return parseNotation(m_layout, seat, text);
}

std::unique_ptr<Agent> BoardRules::makeScriptPlayer(const Script& script, int seat) const
{
    return makeScriptedSeat(m_layout, script, seat);
}

} // namespace hexwright::board
