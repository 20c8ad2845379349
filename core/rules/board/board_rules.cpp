#include "rules/board/board_rules.h"

#include "rules/board/notation.h"
#include "rules/board/turn_match.h"
#include "sim/board_bot.h"

namespace hexwright::board {

BoardRules::BoardRules(const Scenario& scenario, std::span<const Verb> verbs) : m_layout(scenario), m_verbs(verbs)
{
    for (const OptionSpec& option : scenario.rules->options)
        std::ignore = option.valueIn(scenario.options);
}

std::unique_ptr<Match> BoardRules::start(std::uint64_t seed, std::span<const SeatPick> picks) const
{
    if (std::ranges::any_of(picks, [](const SeatPick& pick) { return !pick.hero.empty(); }))
        throw Error(Message::tr("a board game has no heroes to pick"));
    std::unique_ptr<Match> match = opening();
    if (scenario().restrictions.firstByLot)
        static_cast<TurnMatch&>(*match).letBegin(1 + Random(seed).below(2));
    return match;
}

std::string BoardRules::actionText(const Action& action) const
{
    return Notation{m_layout, m_verbs}.textOf(action);
}

std::optional<Action> BoardRules::parseAction(int seat, std::string_view text) const
{
    return Notation{m_layout, m_verbs}.parse(seat, text);
}

std::unique_ptr<Agent> BoardRules::makeScriptPlayer(const Script& script, int seat) const
{
    return makeScriptedSeat({m_layout, m_verbs}, script, seat);
}

std::unique_ptr<Agent> BoardRules::makeSkilledBot(Skill skill, std::uint64_t seed,
                                                  const std::function<bool()>& mustStop) const
{
    return makeBoardBot(*this, m_studies, makeIntuition(skill), skill, seed, mustStop);
}

} // namespace hexwright::board
