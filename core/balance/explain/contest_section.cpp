#include "balance/charts.h"
#include "balance/explain/explain_sections.h"
#include "balance/skills.h"
#include "balance/wording.h"
#include "view/rule_words.h"

namespace hexwright::balance {
namespace {

/// The sentences that differ between the contests.
struct ContestWords {
    Message title;
    Message heading;
    Message noneBeatsAll;
    Message open;
};

ContestWords wordsOfContest(Contest contest, bool loneTeam, Rules rules)
{
    if (contest == Contest::Heroes) {
        return {loneTeam ? Message::tr("Hero by hero")
                         : Message::tr("%1 against each other").arg(heroesTitleUnder(rules)),
                titleUnder(rules, CardKind::Hero), Message::tr("None beats all others: each loses to another."),
                Message::tr("None is shown to beat all others. Not clearly beaten: %1.")};
    }
    return {loneTeam ? Message::tr("Plan by plan") : Message::tr("Plan against plan"), Message::tr("Plan"),
            Message::tr("No plan beats all others: each loses to another."),
            Message::tr("No plan is shown to beat all others. Not clearly beaten: %1.")};
}

/// A plan that beats weak play may just be played better, and the bot that keeps to none is no plan.
Statement verdictOnBestPlan(const BoutStandings& standings, std::size_t best, const Lineup& lineup)
{
    const Message& title = standings.titles()[best];
    if (lineupSkill(lineup).value_or(Skill::Novice) == Skill::Novice) {
        return {Message::tr("Of these, %1 does best, but it may just be the better bot. Ask with regular players "
                            "whether one plan beats all others.")
                    .arg(title)};
    }
    if (best == standings.placeOf(lineup.bots.front()))
        return {Message::tr("No plan beats all others: %1, which keeps to none, does better than each.").arg(title),
                Tone::Good};
    return {Message::tr("One plan beats all others: %1. That is more than chance.").arg(title), Tone::Doubtful};
}

Statement verdictOnBestHero(const BoutStandings& standings, std::size_t best)
{
    return {Message::tr("%1 beats all others. That is more than chance.").arg(standings.titles()[best]),
            Tone::Doubtful};
}

Statement contestVerdict(const BoutStandings& standings, Contest contest, const Lineup& lineup, ContestWords words)
{
    const std::size_t count = standings.titles().size();
    const auto pairs = static_cast<int>(count * (count - 1) / 2);
    std::vector<Message> unbeaten;
    for (std::size_t one = 0; one < count; ++one) {
        std::size_t beaten = 0;
        bool loses = false;
        for (std::size_t other = 0; other < count; ++other) {
            beaten += standings.beats(one, other, pairs) ? 1 : 0;
            loses = loses || standings.beats(other, one, pairs);
        }
        if (beaten == count - 1)
            return contest == Contest::Plans ? verdictOnBestPlan(standings, one, lineup)
                                             : verdictOnBestHero(standings, one);
        if (!loses)
            unbeaten.push_back(standings.titles()[one]);
    }
    if (unbeaten.empty())
        return {words.noneBeatsAll, Tone::Good};
    if (unbeaten.size() == count)
        return {Message::tr("The differences between them could be chance.")};
    return {std::move(words.open).arg(shortListText(unbeaten))};
}

ReportTable tableOfLoneTeam(const BoutStandings& standings, Message heading)
{
    ReportTable table{{std::move(heading), Message::tr("Wins of its games")}};
    for (std::size_t one = 0; one < standings.titles().size(); ++one)
        table.rows.push_back({{standings.titles()[one]}, {roughRateText(standings.rateAlone(one))}});
    return table;
}

} // namespace

std::optional<ReportSection> contestSection(const Explanation& explanation, Contest contest)
{
    const BoutStandings standings(explanation, contest);
    if (standings.titles().size() < 2)
        return std::nullopt;
    const ContestWords words = wordsOfContest(contest, standings.ofLoneTeam(), explanation.scenario->rules);
    ReportSection section{words.title};
    if (standings.allTookPart())
        section.statements.push_back(contestVerdict(standings, contest, explanation.plan.lineup, words));
    if (standings.ofLoneTeam()) {
        section.table = tableOfLoneTeam(standings, words.heading);
    } else {
        section.table = tableOfMeetings(words.heading, standings.titles(), [&](std::size_t one, std::size_t other) {
            const std::optional<Estimate> rate = standings.rateAgainst(one, other);
            return rate ? roughRateText(*rate) : Message();
        });
        section.statements.push_back(
            {Message::tr("The share of their games that the row’s side wins, with the seats shared evenly.")});
    }
    const auto hasBans = [](const Bout& bout) { return !bout.bans.empty(); };
    if (contest == Contest::Plans && std::ranges::any_of(explanation.bouts, hasBans)) {
        section.statements.push_back(
            {Message::tr("A plan is a style of play, or the bot “%1” doing without one kind of spending.")
                 .arg(botsText(explanation.plan.lineup))});
    }
    return section;
}

} // namespace hexwright::balance
