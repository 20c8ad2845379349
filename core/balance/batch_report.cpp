#include "balance/batch_report.h"

#include "balance/charts.h"
#include "balance/fairness.h"
#include "balance/hero_sections.h"
#include "balance/ledger_figures.h"
#include "balance/ledger_sections.h"
#include "balance/skills_section.h"
#include "balance/usage.h"
#include "balance/wording.h"
#include "model/game_type.h"
#include "sim/bots.h"
#include "view/rule_words.h"

namespace hexwright::balance {
namespace {

ReportSection winSection(const BatchResult& result)
{
    ReportSection section{.title = result.skills.empty()
                                       ? Message::tr("Who wins")
                                       : Message::tr("Who wins for %1").arg(playersText(result.plan.lineup)),
                          .chart = winChart(result.tally, result.seats, result.scenario->targets),
                          .chartHasTable = true};
    section.table = tableOfBars(*section.chart, Message::tr("Winner"));
    if (auto doubt = warningOfOldEdition(*result.scenario, result.plan))
        section.statements.push_back(std::move(*doubt));
    const Lineup& lineup = result.plan.lineup;
    if (result.skills.empty()) {
        if (auto verdict = Fairness(result).verdictFor({lineup, &result.tally}))
            section.statements.push_back(std::move(*verdict));
        if (result.solvedWinner)
            section.statements.push_back(solutionStatement(*result.solvedWinner));
        section.statements.push_back(warningOfRandomBots(lineup).value_or(
            Statement{Message::tr("This report holds for %1. Others may fare otherwise: play all three skills to see.")
                          .arg(playersText(lineup))}));
    }
    const auto mixed = [](const std::vector<std::string>& names) {
        return std::ranges::adjacent_find(names, std::not_equal_to()) != names.end();
    };
    if ((mixed(lineup.bots) && !lineup.rotateBots) || (mixed(lineup.heroes) && !lineup.rotateHeroes)) {
        section.statements.push_back(
            {Message::tr("The seats have different bots or cards. Rotate them to tell the map's bias from theirs."),
             Tone::Doubtful});
    }
    return section;
}

ReportSection showingsSection(Message title, Message heading, const std::map<std::string, WinRecord>& showings,
                              const std::function<std::string(const std::string&)>& titleOf)
{
    Chart chart{.series = {{}}, .valueTitle = Message::tr("Wins of its games"), .percent = true};
    std::vector<std::pair<std::string, Estimate>> rates;
    const auto count = static_cast<int>(showings.size());
    for (const auto& [name, showing] : showings) {
        chart.categories.push_back(Message::verbatim(titleOf(name)));
        chart.series.front().data.push_back(rateDatum(rateOf(showing.wins, showing.games)));
        rates.emplace_back(titleOf(name), rateOf(showing.wins, showing.games, zForTests(count * (count - 1) / 2)));
    }
    ReportSection section{
        .title = std::move(title), .table = tableOfBars(chart, std::move(heading)), .chartHasTable = true};
    section.chart = std::move(chart);
    // One's win is the other's loss, so their errors add up, and the intervals must not touch.
    const auto [worst, best] = std::ranges::minmax(rates, {}, [](const auto& rate) { return rate.second.value; });
    section.statements.push_back(
        best.second.low > worst.second.high
            ? Statement{Message::tr("%1 wins more than %2, with the seats shared evenly. That is more than chance.")
                            .arg(best.first)
                            .arg(worst.first)}
            : Statement{Message::tr("The differences between them could be chance.")});
    return section;
}

ReportSection lengthSection(const Tally& tally, const std::optional<Pace>& pace, LengthWords words)
{
    const Histogram& rounds = tally.rounds;
    ReportSection section{.title = Message::tr("How long it plays"),
                          .chart = roundsChart(std::array{NamedHistogram{{}, &rounds, tally.games}}, words)};
    section.statements.push_back({Message::tr("%1: %2. Median: %3.")
                                      .arg(words.meanTitle())
                                      .arg(words.mean(rounds.mean()))
                                      .arg(words.of(rounds.median()))});
    Message spread = words.isTime ? Message::tr("Eight games in ten end from %1 to %2, and all from %3 to %4.")
                                  : Message::tr("Eight games in ten end in rounds %1 to %2, and all in %3 to %4.");
    for (const double share : {0.1, 0.9, 0.0, 1.0})
        spread = std::move(spread).arg(words.of(rounds.percentile(share), 0));
    section.statements.push_back({std::move(spread)});
    if (words.countsActions)
        section.statements.push_back(
            {Message::tr("Average actions of both seats: %1.").arg(decimalText(meanOf(tally.actions, tally.games)))});
    if (pace && !pace->exact) {
        section.statements.push_back({Message::tr("Average minutes at %1: %2.")
                                          .arg(pace->origin())
                                          .arg(meanText(pace->minutesFor(rounds.mean()), 0)),
                                      pace->borrowed > 0 ? Tone::Doubtful : Tone::Plain});
        if (auto remark = pace->remarkOnSkill())
            section.statements.push_back({std::move(*remark)});
    }
    return section;
}

ReportSection contactSection(const Tally& tally, LengthWords words)
{
    const Histogram& contact = tally.firstContact;
    ReportSection section{Message::tr("First contact")};
    if (!contact.empty()) {
        section.chart = roundsChart(std::array{NamedHistogram{{}, &contact, tally.games}}, words);
        section.statements.push_back(
            {(words.isTime ? Message::tr("Average time of the first attack between rivals: %1.")
                           : Message::tr("Average round of the first attack between rivals: %1."))
                 .arg(words.mean(contact.mean()))});
    }
    if (const std::int64_t without = tally.games - contact.total(); without > 0)
        section.statements.push_back(
            {Message::tr("Games without an attack between rivals: %1.").arg(rateText(rateOf(without, tally.games)))});
    return section;
}

ReportSection leadSection(const BatchResult& result)
{
    const LengthWords words(*result.scenario);
    ReportSection section{.title = words.isTime ? Message::tr("Who leads, second by second")
                                                : Message::tr("Who leads, round by round"),
                          .chart = leadChart(result.tally, result.seats, words),
                          .chartOnly = true};
    section.statements.push_back({Message::tr("By the rules' own estimate of each seat's prospects. Where the colours "
                                              "do not fill the height, no seat is ahead.")});
    return section;
}

/// Without cards there is little to miss, so what did not happen is left out.
ReportSection happeningsSection(const Tally& tally, const Scenario& scenario)
{
    Chart chart{.series = {{}}, .valueTitle = Message::tr("Average per game")};
    // A result's file may name any rules, even none.
    const EventTable events =
        scenario.rules->events ? *scenario.rules->events : EventTable(std::initializer_list<EventKind>());
    for (const auto& [type, title] : events.reported) {
        const std::int64_t count = tally.count(events[type].id);
        if (count == 0 && scenario.cards.empty())
            continue;
        const double mean = static_cast<double>(count) / static_cast<double>(tally.games);
        chart.categories.push_back(title);
        chart.series.front().data.push_back({.value = mean, .text = decimalText(mean, 2)});
    }
    ReportTable table = tableOfBars(chart, Message::tr("Event"));
    return {.title = Message::tr("What happens"),
            .chart = std::move(chart),
            .table = std::move(table),
            .chartHasTable = true};
}

ReportSection unusedSection(const BatchResult& result)
{
    ReportSection section{Message::tr("Never used")};
    std::vector<Message> titles;
    for (const Card* card : cardsNeverPlayed(result))
        titles.push_back(Message::verbatim(card->title()));
    if (!titles.empty())
        section.statements.push_back(
            {Message::tr("Cards never played: %1.").arg(shortListText(titles)), Tone::Doubtful});
    else if (!result.tally.cardGames.empty())
        section.statements.push_back({Message::tr("Every card was played.")});
    std::ranges::move(abilitiesNeverUsed(result), std::back_inserter(section.statements));
    section.statements.push_back(
        {(result.scenario->grid == GridKind::Hex ? Message::tr("Hexes never visited: %1 of %2.")
                                                 : Message::tr("Squares never visited: %1 of %2."))
             .arg(std::ssize(cellsNeverVisited(result)))
             .arg(static_cast<std::int64_t>(result.scenario->tiles.size()))});
    return section;
}

Message basisOf(const BatchResult& result)
{
    Message basis = withRevisionAndShard(basisText(result.plan, result.tally.games), result.revision, result.shard);
    if (const std::int64_t planned = result.shard.of(result.plan.games).size(); result.tally.games < planned)
        return Message::tr("%1 · Stopped before game %2").arg(std::move(basis)).arg(planned);
    if (!result.complete())
        return Message::tr("%1 · Stopped before all skills had played").arg(std::move(basis));
    return basis;
}

} // namespace

Report batchReport(const BatchResult& result, const std::optional<Pace>& pace)
{
    const Tally& tally = result.tally;
    const Scenario& scenario = *result.scenario;
    Report report{
        .title = Message::tr("Balance of “%1”").arg(scenario.name), .basis = basisOf(result), .board = result.scenario};
    auto& sections = report.sections;
    if (tally.games == 0) {
        sections.push_back({Message::tr("Who wins"), {{Message::tr("No game was finished."), Tone::Doubtful}}});
        return report;
    }
    if (!result.skills.empty())
        sections.push_back(skillsSection(result));
    sections.push_back(winSection(result));
    if (tally.bots.size() > 1)
        sections.push_back(
            showingsSection(Message::tr("Which bot wins"), Message::tr("Bot"), tally.bots, std::identity()));
    std::ranges::move(pairingSections(tally, scenario), std::back_inserter(sections));
    if (tally.heroes.size() > 1 && tally.pairings.empty()) {
        sections.push_back(showingsSection(Message::tr("%1 against all others").arg(heroesTitleUnder(scenario.rules)),
                                           titleUnder(scenario.rules, CardKind::Hero), tally.heroes,
                                           titlesIn(scenario.cards)));
    }
    sections.push_back(lengthSection(tally, pace, LengthWords(scenario)));
    if (!scenario.targets.empty())
        sections.push_back(targetsSection(judge(scenario.targets, tally, result.seats, pace), result.plan.lineup));
    if (std::optional<ReportSection> pressure = pressureSection(result))
        sections.push_back(std::move(*pressure));
    std::ranges::move(counterSections(result), std::back_inserter(sections));
    if (!tally.leads.empty() && !result.seats.empty() && hasTellingLead(scenario))
        sections.push_back(leadSection(result));
    const bool meetAtOnce =
        scenario.rules->board && tally.firstContact.total() == tally.games && tally.firstContact.percentile(1) == 1;
    if ((!tally.firstContact.empty() || !scenario.cards.empty()) && !meetAtOnce)
        sections.push_back(contactSection(tally, LengthWords(scenario)));
    if (ReportSection happenings = happeningsSection(tally, scenario); !happenings.table.rows.empty())
        sections.push_back(std::move(happenings));
    if (ReportSection deeds = deedsSection(tally, scenario); !deeds.table.rows.empty())
        sections.push_back(std::move(deeds));
    std::ranges::move(unitSections(result), std::back_inserter(sections));
    sections.push_back(unusedSection(result));
    report.heatmaps = heatmapsOf(result);
    return report;
}

std::optional<Statement> warningOfRandomBots(const Lineup& lineup)
{
    if (lineup.bots != std::vector{std::string(randomBotName)})
        return std::nullopt;
    return Statement{
        Message::tr("Random play says little about good play: a forced win can look even. Try the bot “regular”."),
        Tone::Doubtful};
}

} // namespace hexwright::balance
