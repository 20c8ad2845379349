#include "balance/charts.h"
#include "balance/sweep/sweep_sections.h"
#include "balance/wording.h"
#include "view/rule_words.h"

namespace hexwright::balance {
namespace {

/// One hero's wins against one other, by map.
using Meetings = std::map<std::pair<std::string, std::string>, std::map<int, MapSum>>;

/// Counts a point at which two heroes meet, and no team has both.
void countMeetings(Meetings& meetings, const SweepPoint& point, const Lineup& lineup)
{
    const std::vector<std::string>& heroes = lineup.heroes;
    const std::set<std::string> distinct(heroes.begin(), heroes.end());
    std::map<int, std::string> heroOfTeam;
    for (std::size_t seat = 0; seat < point.seats.size() && distinct.size() == 2; ++seat) {
        const std::string& hero = heroes[seat % heroes.size()];
        if (heroOfTeam.try_emplace(point.seats[seat].team, hero).first->second != hero)
            return;
    }
    if (heroOfTeam.size() < 2)
        return;
    const std::vector<TeamWins> teams = teamWinsOf(point.tally, point.seats);
    for (const std::string& hero : distinct) {
        const std::string& rival = hero == *distinct.begin() ? *distinct.rbegin() : *distinct.begin();
        for (const auto& [map, play] : point.maps) {
            if (play.games == 0)
                continue;
            std::int64_t wins = 0;
            for (const TeamWins& team : teams)
                wins += heroes[team.index % heroes.size()] == hero ? play.wins[team.index] : 0;
            if (const auto rotated = play.heroWins.find(hero); rotated != play.heroWins.end())
                wins = rotated->second;
            MapSum& sum = meetings[{hero, rival}][map];
            sum.sum += std::min(wins, play.games);
            sum.games += play.games;
        }
    }
}

Message rateOfMeeting(const Meetings& meetings, const std::string& hero, const std::string& rival)
{
    const auto found = meetings.find({hero, rival});
    if (found == meetings.end())
        return {};
    std::vector<MapSum> maps;
    for (const auto& [map, sum] : found->second)
        maps.push_back(sum);
    return rateText(rateOverMaps(maps));
}

} // namespace

std::optional<ReportSection> heroTableSection(const SweepResult& result)
{
    const SweepPlan& plan = result.plan;
    const auto axis = std::ranges::find(plan.axes, AxisKind::Heroes, &SweepAxis::kind);
    Meetings meetings;
    for (std::size_t point = 0; point < result.points.size() && axis != plan.axes.end(); ++point)
        countMeetings(meetings, result.points[point], batchPlanOfPoint(plan, point).lineup);
    if (meetings.empty())
        return std::nullopt;

    std::vector<std::string> heroes;
    std::vector<Message> titles;
    for (const Card& card : result.scenario->cards) {
        if (std::ranges::any_of(meetings, [&](const auto& meeting) { return meeting.first.first == card.id; })) {
            heroes.push_back(card.id);
            titles.push_back(Message::verbatim(card.title()));
        }
    }
    ReportSection section{Message::tr("%1 against each other").arg(heroesTitleUnder(result.scenario->rules))};
    section.table = tableOfMeetings(
        titleUnder(result.scenario->rules, CardKind::Hero), titles,
        [&](std::size_t hero, std::size_t rival) { return rateOfMeeting(meetings, heroes[hero], heroes[rival]); });
    section.statements.push_back(
        {Message::tr("The share of their games that the row’s side wins, over all variations.")});
    const auto hasReverse = [&](const std::string& pairing) {
        std::vector<std::string> reverse = heroesOfPairing(pairing);
        std::ranges::reverse(reverse);
        return std::ranges::find(axis->values, reverse, heroesOfPairing) != axis->values.end();
    };
    if (!plan.batch.lineup.rotateHeroes && !std::ranges::all_of(axis->values, hasReverse)) {
        section.statements.push_back({Message::tr("Some pairs sit only one way round, so the map’s bias is in these "
                                                  "figures. Rotate them to take it out."),
                                      Tone::Doubtful});
    }
    return section;
}

} // namespace hexwright::balance
