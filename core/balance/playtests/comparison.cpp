#include "balance/playtests/comparison.h"

#include "balance/charts.h"
#include "balance/playtests/fit.h"
#include "balance/wording.h"

#include <cmath>

namespace hexwright::balance {
namespace {

std::vector<const Playtest*> gamesAmongPeople(const PlaytestStudy& study, bool (*isRecorded)(const Playtest&),
                                              std::vector<Statement>& statements)
{
    const auto counts = [&](const StudiedGame& game) { return game.botSeats == 0 && isRecorded(game.playtest); };
    std::vector<const Playtest*> games;
    std::ranges::transform(comparableGames(study, counts, statements), std::back_inserter(games),
                           [](const StudiedGame* game) { return &game->playtest; });
    return games;
}

/// One way for a game to end, and how often it did.
struct EndingCount {
    Message title;
    std::int64_t people = 0;
    std::int64_t bots = 0;
};

std::vector<EndingCount> endingCountsOf(std::span<const Playtest* const> games, std::span<const SeatTeam> seats,
                                        const Tally& bots)
{
    std::vector<EndingCount> counts;
    for (const TeamWins& team : teamWinsOf(bots, seats)) {
        const auto won = [&](const Playtest* game) {
            return std::ranges::find_first_of(game->winners, team.seats) != game->winners.end();
        };
        counts.push_back({seatsText(team.seats), std::ranges::count_if(games, won), team.wins});
    }
    for (const auto& [title, ending, botGames] : {std::tuple(Message::tr("The wild side"), Ending::Loss, bots.losses),
                                                  {Message::tr("Draw"), Ending::Draw, bots.draws},
                                                  {Message::tr("Round limit"), Ending::Limit, bots.limits}}) {
        if (const std::int64_t people = std::ranges::count(games, ending, &Playtest::ending); people + botGames > 0)
            counts.push_back({title, people, botGames});
    }
    return counts;
}

Statement winsVerdict(std::span<const EndingCount> counts, std::int64_t people, std::int64_t bots)
{
    const auto chance = [&](const EndingCount& count) { return chanceOfGap(count.people, people, count.bots, bots); };
    const EndingCount& furthest = *std::ranges::min_element(counts, {}, chance);
    // Each ending is another chance of a false alarm, but of two the second only mirrors the first.
    const double tests = counts.size() > 2 ? static_cast<double>(counts.size()) : 1;
    if (chance(furthest) < 0.05 / tests) {
        return {
            Message::tr("People and bots disagree, by more than chance. %1: %2 of people’s games, and %3 of the bots’.")
                .arg(furthest.title)
                .arg(percentText(rateOf(furthest.people, people).value, 0))
                .arg(percentText(rateOf(furthest.bots, bots).value, 0)),
            Tone::Bad};
    }
    double widest = 0;
    for (const EndingCount& count : counts) {
        const Estimate gap = differenceOf(rateOf(count.bots, bots), rateOf(count.people, people));
        widest = std::max({widest, -gap.low, gap.high});
    }
    return {
        Message::tr(
            "The difference between people’s and bots’ win rates could be chance. The true one is at most %1 points.")
            .arg(decimalText(widest * 100, 0)),
        widest <= 0.15 ? Tone::Good : Tone::Doubtful};
}

Statement lengthVerdict(Estimate people, std::int64_t games, const Histogram& botRounds, LengthWords words)
{
    // A few games may be alike by chance, so they are taken to vary at least as much as the bots'.
    const Estimate bots = botRounds.mean();
    const double share = static_cast<double>(games) / static_cast<double>(botRounds.total());
    const double reach = std::max(people.margin(), bots.margin() / std::sqrt(share));
    people = {people.value, people.value - reach, people.value + reach};
    const Estimate gap = differenceOf(bots, people);
    if (words.isTime) {
        return {(gap.covers(0) ? Message::tr("People take %1, and bots %2. That could be chance.")
                               : Message::tr("People take %1, and bots %2. That is more than chance."))
                    .arg(words.of(people.value))
                    .arg(words.of(bots.value)),
                gap.covers(0) ? Tone::Plain : Tone::Bad};
    }
    if (gap.covers(0)) {
        return {Message::tr("The difference between people’s and bots’ average rounds, %1, could be chance.")
                    .arg(signedText(gap.value))};
    }
    return {Message::tr("People and bots disagree, by more than chance: people take %1 rounds, and bots %2. Minutes "
                        "worked out from the bots’ rounds may be off by the same share.")
                .arg(decimalText(people.value))
                .arg(decimalText(bots.value)),
            Tone::Bad};
}

Message peopleTitle(std::int64_t games)
{
    return Message::tr("People (games: %1)").arg(games);
}

Message botsTitle(const BatchResult& result)
{
    return Message::tr("Bots (%1; games: %2)").arg(botsText(result.plan.lineup)).arg(result.tally.games);
}

Statement meanCell(std::span<const double> values, LengthWords words = LengthWords())
{
    if (values.size() < 2)
        return {values.empty() ? Message::verbatim("–") : words.of(values.front())};
    return {words.mean(meanOf(values))};
}

} // namespace

std::vector<const StudiedGame*> comparableGames(const PlaytestStudy& study,
                                                const std::function<bool(const StudiedGame&)>& counts,
                                                std::vector<Statement>& statements)
{
    std::vector<const StudiedGame*> all;
    std::vector<const StudiedGame*> present;
    for (const StudiedGame& game : study.games) {
        if (game.otherSeats || !counts(game))
            continue;
        all.push_back(&game);
        if (game.fingerprint == study.fingerprint)
            present.push_back(&game);
    }
    const std::int64_t earlier = std::ssize(all) - std::ssize(present);
    if (earlier == 0)
        return all;
    if (std::ssize(present) >= fewestToCompare) {
        statements.push_back({Message::tr("Playtests of earlier versions, left out here: %1.").arg(earlier)});
        return present;
    }
    statements.push_back({Message::tr("This version has too few playtests, so those of earlier versions count too: %1. "
                                      "A difference from the bots may come from the changes since.")
                              .arg(earlier),
                          Tone::Doubtful});
    return all;
}

void keepLatest(std::vector<const StudiedGame*>& games, std::int64_t most, std::vector<Statement>& statements)
{
    if (std::ssize(games) <= most)
        return;
    statements.push_back(
        {Message::tr("Only the latest %1 of %2 replays count here.").arg(most).arg(std::ssize(games))});
    games.erase(games.begin(), games.end() - most);
}

Statement tooFewToCompare(std::int64_t games)
{
    return {Message::tr("Too few playtests to go by: %1, and it takes at least %2.").arg(games).arg(fewestToCompare),
            Tone::Doubtful};
}

ReportSection playtestWinsSection(const PlaytestStudy& study, const BatchResult* result)
{
    ReportSection section{Message::tr("Playtests: who wins")};
    const auto games = gamesAmongPeople(
        study, [](const Playtest& game) { return game.ending != Ending::Unknown; }, section.statements);
    const std::int64_t people = std::ssize(games);
    if (people < fewestToCompare)
        section.statements.push_back(tooFewToCompare(people));
    if (games.empty())
        return section;

    const std::vector<SeatTeam>& seats = result != nullptr ? result->seats : study.seats;
    const Tally noBots{.wins = std::vector<std::int64_t>(seats.size())};
    const Tally& bots = result != nullptr ? result->tally : noBots;
    const std::vector<EndingCount> counts = endingCountsOf(games, seats, bots);
    Chart chart{.series = {{peopleTitle(people)}}, .valueTitle = Message::tr("Share of games"), .percent = true};
    if (result != nullptr)
        chart.series.push_back({botsTitle(*result)});
    for (const EndingCount& count : counts) {
        chart.categories.push_back(count.title);
        chart.series.front().data.push_back(rateDatum(rateOf(count.people, people)));
        if (result != nullptr)
            chart.series.back().data.push_back(rateDatum(rateOf(count.bots, bots.games)));
    }
    section.table = tableOfBars(chart, Message::tr("Winner"));
    section.chart = std::move(chart);
    section.chartHasTable = true;
    if (result != nullptr && people >= fewestToCompare && !counts.empty())
        section.statements.insert(section.statements.begin(), winsVerdict(counts, people, bots.games));
    return section;
}

ReportSection playtestLengthSection(const PlaytestStudy& study, const BatchResult* result)
{
    ReportSection section{Message::tr("Playtests: how long")};
    const auto games =
        gamesAmongPeople(study, [](const Playtest& game) { return game.rounds || game.seconds; }, section.statements);
    Histogram histogram;
    std::vector<double> rounds;
    std::vector<double> minutes;
    for (const Playtest* game : games) {
        if (game->rounds) {
            histogram.add(*game->rounds);
            rounds.push_back(*game->rounds);
        }
        if (game->seconds)
            minutes.push_back(*game->seconds / 60.0);
    }
    if (std::ssize(games) < fewestToCompare)
        section.statements.push_back(tooFewToCompare(std::ssize(games)));
    if (games.empty())
        return section;

    const LengthWords words(study.inRealTime());
    ReportTable& table = section.table;
    table = {{Message::tr("Figure"), peopleTitle(std::ssize(games))},
             {{{words.meanTitle()}, meanCell(rounds, words)}, {{Message::tr("Average minutes")}, meanCell(minutes)}}};
    std::vector<NamedHistogram> histograms{{peopleTitle(std::ssize(rounds)), &histogram, std::ssize(rounds)}};
    if (result != nullptr) {
        const Histogram& botRounds = result->tally.rounds;
        table.headings.push_back(botsTitle(*result));
        table.rows[0].push_back({words.mean(botRounds.mean())});
        table.rows[1].push_back(
            {study.pace ? Message::tr("%1 at people’s pace").arg(meanText(study.pace->minutesFor(botRounds.mean())))
                        : Message::verbatim("–")});
        histograms.push_back({botsTitle(*result), &botRounds, result->tally.games});
        if (std::ssize(rounds) >= fewestToCompare)
            section.statements.insert(section.statements.begin(),
                                      lengthVerdict(meanOf(rounds), std::ssize(rounds), botRounds, words));
        else if (std::ssize(games) >= fewestToCompare)
            section.statements.push_back(
                {Message::tr("Too few playtests have rounds to compare them with the bots’.")});
    }
    if (std::ssize(rounds) >= fewestToCompare)
        section.chart = roundsChart(histograms, words);
    return section;
}

} // namespace hexwright::balance
