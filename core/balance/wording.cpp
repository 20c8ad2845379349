#include "balance/wording.h"

#include "balance/skills.h"
#include "base/spelling.h"
#include "base/word_lists.h"
#include "sim/real_time.h"

#include <algorithm>
#include <cmath>

namespace hexwright::balance {
namespace {

std::int64_t unitsOf(double value, int places)
{
    return std::llround(value * std::pow(10, places));
}

Message namesText(const std::vector<std::string>& names, bool rotating)
{
    const std::vector<std::string_view> views(names.begin(), names.end());
    return rotating ? Message::tr("%1 (rotating)").arg(joined(views)) : Message::verbatim(joined(views));
}

} // namespace

Message decimalText(double value, int places)
{
    const std::int64_t units = unitsOf(value, places);
    std::string digits = std::to_string(std::abs(units));
    digits.insert(0, std::max<std::ptrdiff_t>(places + 1 - std::ssize(digits), 0), '0');
    const std::string whole = (units < 0 ? "−" : "") + digits.substr(0, digits.size() - places);
    //: A number with a decimal sign
    return places == 0 ? Message::verbatim(whole)
                       : Message::tr("%1.%2").arg(whole).arg(digits.substr(digits.size() - places));
}

Message percentText(double share, int places)
{
    return Message::tr("%1%").arg(decimalText(share * 100, places));
}

Message rateText(const Estimate& rate)
{
    return Message::tr("%1 (%2 to %3)")
        .arg(percentText(rate.value))
        .arg(decimalText(rate.low * 100))
        .arg(decimalText(rate.high * 100));
}

Message meanText(const Estimate& mean, int places)
{
    return Message::tr("%1 (%2 to %3)")
        .arg(decimalText(mean.value, places))
        .arg(decimalText(mean.low, places))
        .arg(decimalText(mean.high, places));
}

Message signedText(double value, int places)
{
    return unitsOf(value, places) > 0 ? Message::tr("+%1").arg(decimalText(value, places)) : decimalText(value, places);
}

LengthWords::LengthWords(const ScenarioBody& scenario)
    : isTime(ticksASecondOf(scenario) > 0),
      countsActions(!isTime && scenario.rules->board && scenario.rules->turns != TurnOrder::Alternating)
{
}

Message LengthWords::of(double rounds, int places) const
{
    return isTime ? Message::verbatim(gameTimeText(std::max(static_cast<int>(std::lround(rounds)), 0)))
                  : decimalText(rounds, places);
}

Message LengthWords::mean(const Estimate& rounds) const
{
    return Message::tr("%1 (%2 to %3)").arg(of(rounds.value)).arg(of(rounds.low)).arg(of(rounds.high));
}

Message shortListText(std::vector<Message> items)
{
    constexpr std::size_t mostNamed = 40;
    if (const std::int64_t more = std::ssize(items) - std::int64_t{mostNamed}; more > 0) {
        items.resize(mostNamed);
        items.push_back(Message::tr("and %1 more").arg(more));
    }
    return commaSeparated(items);
}

Message seatsText(std::span<const int> seats)
{
    std::vector<Message> numbers;
    for (const int seat : seats)
        numbers.push_back(decimalText(seat, 0));
    return (seats.size() == 1 ? Message::tr("Seat %1") : Message::tr("Seats %1")).arg(commaSeparated(numbers));
}

Message botsText(const Lineup& lineup)
{
    return namesText(lineup.bots, lineup.rotateBots);
}

Message playersText(Skill skill)
{
    //: These follow “for” or “like”
    return std::array{Message::tr("novices"), Message::tr("regular players"),
                      Message::tr("experts")}[static_cast<int>(skill)];
}

Message playersText(const Lineup& lineup)
{
    if (const std::optional<Skill> skill = lineupSkill(lineup))
        return playersText(*skill);
    //: These follow “for”
    return (lineup.bots.size() == 1 ? Message::tr("the bot %1") : Message::tr("the bots %1")).arg(botsText(lineup));
}

Message playersTitle(Skill skill)
{
    return std::array{Message::tr("Novices"), Message::tr("Regular players"),
                      Message::tr("Experts")}[static_cast<int>(skill)];
}

Message playersTitle(const Lineup& lineup)
{
    const std::optional<Skill> skill = lineupSkill(lineup);
    return skill ? playersTitle(*skill) : botsText(lineup);
}

Message basisText(const Plan& plan, std::int64_t gamesPlayed)
{
    Message basis = Message::tr("Games: %1 · Bots: %2 · Seed: %3")
                        .arg(gamesPlayed)
                        .arg(botsText(plan.lineup))
                        .arg(std::to_string(plan.seed));
    if (plan.lineup.heroes.empty())
        return basis;
    return (plan.lineup.pairHeroes ? Message::tr("%1 · Every pairing of: %2") : Message::tr("%1 · Playing as: %2"))
        .arg(std::move(basis))
        .arg(namesText(plan.lineup.heroes, plan.lineup.rotateHeroes && !plan.lineup.pairHeroes));
}

Message withRevisionAndShard(Message basis, const std::string& revision, Shard shard)
{
    if (!revision.empty())
        basis = Message::tr("%1 · Revision: %2").arg(std::move(basis)).arg(revision);
    if (shard != Shard{})
        basis = Message::tr("%1 · Shard: %2/%3").arg(std::move(basis)).arg(shard.index).arg(shard.count);
    return basis;
}

Message timeLeftText(double seconds)
{
    if (seconds < 90)
        return Message::tr("about %1 s left").arg(std::max<std::int64_t>(std::llround(seconds), 1));
    if (seconds < 90 * 60)
        return Message::tr("about %1 min left").arg(std::llround(seconds / 60));
    return Message::tr("about %1 h left").arg(decimalText(seconds / 3600));
}

} // namespace hexwright::balance
