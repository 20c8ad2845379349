#include "sim/bots.h"

namespace hexwright {
namespace {

class RandomBot final : public Agent {
public:
    explicit RandomBot(std::uint64_t seed) : m_random(seed) {}

    Action choose(const Match& match) override { return match.randomAction(m_random); }

private:
    Random m_random;
};

} // namespace

std::vector<BotInfo> botsFor(const RuleSet& rules)
{
    std::vector<BotInfo> bots = rules.ownBots();
    bots.push_back({"random", Message::tr("Takes any legal action.")});
    return bots;
}

std::unique_ptr<Agent> makeBot(const RuleSet& rules, std::string_view name, std::uint64_t seed)
{
    if (auto own = rules.makeOwnBot(name, seed))
        return own;
    if (sameIgnoringCase(name, "random"))
        return std::make_unique<RandomBot>(seed);

    const std::vector<BotInfo> bots = botsFor(rules);
    std::vector<std::string_view> names;
    std::ranges::transform(bots, std::back_inserter(names),
                           [](const BotInfo& bot) { return std::string_view(bot.name); });
    throw Error(Message::tr("there is no bot “%1”; these rules have %2").arg(name).arg(joined(names)));
}

} // namespace hexwright
