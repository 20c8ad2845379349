#include "balance/charts.h"
#include "balance/explain/explain_sections.h"
#include "balance/wording.h"

namespace hexwright::balance {
namespace {

/// The share of games that have come to it, round by round.
Series shareByRound(Message name, const Histogram& rounds, int lastRound)
{
    Series series{std::move(name)};
    const std::int64_t games = rounds.total();
    std::int64_t soFar = 0;
    auto next = rounds.counts().begin();
    for (int round = 1; round <= lastRound; ++round) {
        for (; next != rounds.counts().end() && next->first <= round; ++next)
            soFar += next->second;
        series.data.push_back(rateDatum(rateOf(soFar, games)));
    }
    return series;
}

Statement comebackStatement(const Course& course, bool loneTeam)
{
    const Message rate = roughRateText(rateOf(course.comebacks, course.trailing));
    return {(loneTeam ? Message::tr("When they are behind halfway, the players come back to win %1 of the games.")
                      : Message::tr("From behind at halfway, a side comes back to win %1 of the games."))
                .arg(rate)};
}

} // namespace

std::optional<ReportSection> courseSection(const Explanation& explanation)
{
    const Tally& tally = explanation.tally;
    const bool loneTeam = teamsOf(*explanation.scenario).size() == 1;
    // An estimate that sees few of a team's defeats coming tells nothing of its games.
    const bool blind = loneTeam && tally.course.trailing * 4 < tally.games - tally.wins.front();
    if (tally.course.settled.empty() || blind || !hasTellingLead(*explanation.scenario))
        return std::nullopt;
    Histogram settled = tally.course.settled;
    if (const std::int64_t overAtOnce = tally.games - settled.total(); overAtOnce > 0)
        settled.add(1, overAtOnce);

    ReportSection section{Message::tr("When it is settled")};
    const LengthWords words(*explanation.scenario);
    const auto byWhen = [&](const Histogram& rounds) {
        const Message when = words.of(rounds.percentile(0.75), 0);
        return words.isTime ? when : Message::tr("round %1").arg(when);
    };
    section.statements.push_back(
        {Message::tr("The winner is usually settled by %1: in three games of four, the lead does not change "
                     "hands after that. Three of four are over by %2.")
             .arg(byWhen(settled))
             .arg(byWhen(tally.rounds))});
    if (tally.course.trailing > 0)
        section.statements.push_back(comebackStatement(tally.course, loneTeam));
    constexpr std::int64_t fewGames = 100;
    section.statements.push_back(
        {Message::tr("That is from %1 games, by the rules’ own estimate of who leads.").arg(tally.games),
         tally.games < fewGames ? Tone::Doubtful : Tone::Plain});

    const int lastRound = std::min(tally.rounds.percentile(0.98), Tally::mostLeadRounds);
    section.chart = Chart{.kind = Chart::Kind::Lines,
                          .series = {shareByRound(Message::tr("Settled"), settled, lastRound),
                                     shareByRound(Message::tr("Over"), tally.rounds, lastRound)},
                          .categoryTitle = words.axisTitle(),
                          .valueTitle = Message::tr("Share of games"),
                          .percent = true};
    for (int round = 1; round <= lastRound; ++round)
        section.chart->categories.push_back(words.of(round, 0));
    return section;
}

} // namespace hexwright::balance
