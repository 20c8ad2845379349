#include "sim/bots.h"

#include "model/limits.h"
#include "sim/search.h"

namespace hexwright {
namespace {

constexpr std::string_view searchName = "search";

bool namesSearch(std::string_view name)
{
    return sameIgnoringCase(name.substr(0, name.find(':')), searchName);
}

/// From "search" or "search:1000".
int simulationsOf(std::string_view name)
{
    const OptionSpec strength{searchName, std::int64_t{200}, {}, {}, 1, limits::number};
    const std::size_t colon = name.find(':');
    return static_cast<int>(std::get<std::int64_t>(
        colon == std::string_view::npos ? strength.defaultValue : strength.parse(name.substr(colon + 1))));
}

} // namespace

std::unique_ptr<Agent> RuleSet::makeSkilledBot(Skill skill, std::uint64_t seed,
                                               const std::function<bool()>& mustStop) const
{
    constexpr std::array simulations{5, 40, 1000};
    return std::make_unique<SearchBot>(hints(), simulations[static_cast<int>(skill)], seed, mustStop);
}

std::optional<Skill> skillOf(std::string_view bot)
{
    const auto found =
        std::ranges::find_if(allSkills, [&](Skill skill) { return sameIgnoringCase(bot, nameOf(skill)); });
    return found == allSkills.end() ? std::nullopt : std::optional(*found);
}

bool looksAhead(std::string_view bot)
{
    return skillOf(bot) || namesSearch(bot);
}

std::vector<BotInfo> botsFor(Rules rules)
{
    std::vector<BotInfo> bots{
        {botOf(Skill::Regular), Message::tr("Plays like someone who knows the game well.")},
        {botOf(Skill::Novice), Message::tr("Plays like someone who has just learnt the rules.")},
        {botOf(Skill::Expert), Message::tr("Looks further ahead than regular, and takes much longer.")}};
    bots.insert(bots.end(), rules->bots.begin(), rules->bots.end());
    bots.push_back({std::string(randomBotName), Message::tr("Takes any legal action.")});
    bots.push_back({std::string(searchName), Message::tr("Tries 200 futures before each action; search:N tries N.")});
    return bots;
}

std::unique_ptr<Agent> makeBot(const RuleSet& rules, std::string_view name, std::uint64_t seed,
                               std::function<bool()> mustStop)
{
    if (const std::optional<Skill> skill = skillOf(name))
        return rules.makeSkilledBot(*skill, seed, mustStop);
    for (const BotInfo& bot : rules.scenario().rules->bots) {
        if (sameIgnoringCase(name, bot.name))
            return bot.make(rules, seed);
    }
    if (sameIgnoringCase(name, randomBotName)) {
        return makePolicyBot(seed, [&hints = rules.hints()](const Match& match, int seat, Random& random) {
            return hints.randomAction(match, seat, random);
        });
    }
    if (namesSearch(name))
        return std::make_unique<SearchBot>(rules.hints(), simulationsOf(name), seed, std::move(mustStop));

    const std::vector<BotInfo> bots = botsFor(rules.scenario().rules);
    std::vector<std::string_view> names;
    std::ranges::transform(bots, std::back_inserter(names),
                           [](const BotInfo& bot) { return std::string_view(bot.name); });
    throw Error(Message::tr("there is no bot “%1”; these rules have %2").arg(name).arg(joined(names)));
}

} // namespace hexwright
