#include "balance/judging.h"

#include "balance/wording.h"
#include "base/word_lists.h"

namespace hexwright::balance {
namespace {

bool isShare(TargetKind goal)
{
    return goal != TargetKind::Gap && goal != TargetKind::Rounds && goal != TargetKind::Minutes;
}

void judgeHeroes(std::vector<Judgement>& judgements, Band band, const Tally& tally)
{
    // Of many, one is likely to look far off by chance.
    const double z = tally.z(static_cast<int>(tally.heroes.size()));
    const auto rate = [z](const auto& hero) { return rateOf(hero.second.wins, hero.second.games, z); };
    const auto [worst, best] =
        std::ranges::minmax_element(tally.heroes, {}, [&](const auto& hero) { return rate(hero).value; });
    for (const auto& [goal, hero] : {std::pair(TargetKind::BestHero, best), {TargetKind::WorstHero, worst}}) {
        Judgement& judgement = judgements.emplace_back(Judgement{goal, 0, band});
        if (hero != tally.heroes.end()) {
            judgement.figure = rate(*hero).times(100);
            judgement.hero = hero->first;
        }
    }
}

} // namespace

std::vector<TeamWins> teamWinsOf(const Tally& tally, std::span<const SeatTeam> seats)
{
    std::vector<TeamWins> teams;
    for (std::size_t index = 0; index < seats.size(); ++index) {
        const auto known =
            std::ranges::find(teams, seats[index].team, [&](const TeamWins& team) { return seats[team.index].team; });
        if (known == teams.end())
            teams.push_back({{seats[index].seat}, index, tally.wins[index]});
        else
            known->seats.push_back(seats[index].seat);
    }
    return teams;
}

Message winRatesText(const Tally& tally, std::span<const SeatTeam> seats)
{
    constexpr std::size_t mostListed = 4;
    const std::vector<TeamWins> teams = teamWinsOf(tally, seats);
    const auto rate = [&](const TeamWins& team) { return percentText(tally.winRate(team.index).value, 0); };
    if (teams.size() > mostListed) {
        const auto [worst, best] = std::ranges::minmax(teams, {}, &TeamWins::wins);
        return Message::tr("%1 to %2").arg(rate(worst)).arg(rate(best));
    }
    std::vector<Message> rates;
    std::ranges::transform(teams, std::back_inserter(rates), rate);
    return commaSeparated(rates);
}

Estimate leadOf(const Tally& tally, std::int64_t wins, std::int64_t rivalWins, int tests)
{
    // Where both can win one game, those games cancel. Counting as few of them as can be only widens the interval.
    const std::int64_t shared = std::max<std::int64_t>(wins + rivalWins - tally.games, 0);
    return pairedChange(wins - shared, rivalWins - shared, tally.games, tally.z(tests));
}

Estimate gapOf(const Tally& tally, std::span<const SeatTeam> seats, int tallies)
{
    const std::vector<TeamWins> teams = teamWinsOf(tally, seats);
    if (teams.size() < 2)
        return {};
    const auto [worst, best] = std::ranges::minmax(teams, {}, &TeamWins::wins);
    const auto count = static_cast<int>(teams.size());
    return leadOf(tally, best.wins, worst.wins, tallies * count * (count - 1) / 2);
}

double Judgement::miss() const
{
    // 55 games in 100 come to a little over 55.0 in binary.
    constexpr double rounding = 1e-9;
    const double outside = figure ? std::max(band.least - figure->value, figure->value - band.most) : 0;
    return outside > rounding ? outside : 0;
}

bool Judgement::withinNoise() const
{
    const auto crosses = [&](int end) { return figure->low < end && end < figure->high; };
    return figure && ((band.least > 0 && crosses(band.least)) || crosses(band.most));
}

Message Judgement::title() const
{
    const auto withHero = [this](const Message& rank) {
        return hero.empty() ? rank : Message::tr("%1 (%2)").arg(rank).arg(hero);
    };
    switch (goal) {
    case TargetKind::WinRate: return Message::tr("Win rate of seat %1").arg(seat);
    case TargetKind::Gap: return Message::tr("Gap between the seats’ win rates");
    case TargetKind::Rounds: return LengthWords(isTime).meanTitle();
    case TargetKind::BestHero: return withHero(Message::tr("The best against all others"));
    case TargetKind::WorstHero: return withHero(Message::tr("The worst against all others"));
    case TargetKind::Minutes: {
        const Message minutes =
            skill ? Message::tr("Average minutes for %1").arg(playersText(*skill)) : Message::tr("Average minutes");
        return borrowedPace ? Message::tr("%1, at a borrowed pace").arg(minutes) : minutes;
    }
    case TargetKind::NoWinner: break;
    }
    return Message::tr("No winner");
}

Message Judgement::bandText() const
{
    const auto endText = [&](int end) {
        return isShare(goal) ? percentText(end / 100.0, 0) : LengthWords(isTime).of(end, 0);
    };
    return band.least == 0 ? Message::tr("at most %1").arg(endText(band.most))
                           : Message::tr("%1 to %2").arg(endText(band.least)).arg(endText(band.most));
}

Message Judgement::figureText() const
{
    if (!figure)
        return Message::verbatim("–");
    return isShare(goal) ? rateText(figure->times(0.01)) : LengthWords(isTime).mean(*figure);
}

Statement Judgement::verdict() const
{
    if (!figure && (goal == TargetKind::BestHero || goal == TargetKind::WorstHero))
        return {Message::tr("Not judged: they did not take turns"), Tone::Doubtful};
    if (!figure) {
        return missed() ? Statement{Message::tr("Missed: the seat has no start"), Tone::Bad}
                        : Statement{Message::tr("Not judged: too few playtests for a pace"), Tone::Doubtful};
    }
    if (missed())
        return {withinNoise() ? Message::tr("Missed, but not yet certain") : Message::tr("Missed"), Tone::Bad};
    return withinNoise() ? Statement{Message::tr("Met, but not yet certain"), Tone::Doubtful}
                         : Statement{Message::tr("Met"), Tone::Good};
}

std::vector<Judgement> judge(const Targets& targets, const Tally& tally, std::span<const SeatTeam> seats,
                             const std::optional<Pace>& pace)
{
    std::vector<Judgement> judgements;
    std::map<int, Band> bands = targets.seatWinRates;
    if (targets.winRate) {
        // Without any start, it is the first seat that misses it.
        if (seats.empty())
            bands.try_emplace(1, *targets.winRate);
        for (const SeatTeam& seat : seats)
            bands.try_emplace(seat.seat, *targets.winRate);
    }
    for (const auto& [seat, band] : bands) {
        Judgement& judgement = judgements.emplace_back(Judgement{TargetKind::WinRate, seat, band});
        if (const auto found = std::ranges::find(seats, seat, &SeatTeam::seat); found != seats.end())
            judgement.figure = tally.winRate(found - seats.begin()).times(100);
    }
    if (targets.heroWinRate)
        judgeHeroes(judgements, *targets.heroWinRate, tally);
    if (targets.gap) {
        Estimate gap = gapOf(tally, seats).times(100);
        gap.low = std::max(gap.low, 0.0);
        judgements.push_back({TargetKind::Gap, 0, {0, *targets.gap}, gap});
    }
    const Estimate rounds = tally.meanRounds();
    if (targets.rounds)
        judgements.push_back(
            {.goal = TargetKind::Rounds, .band = *targets.rounds, .figure = rounds, .isTime = pace && pace->exact});
    if (targets.minutes)
        judgements.push_back({TargetKind::Minutes, 0, *targets.minutes,
                              pace ? std::optional(pace->minutesFor(rounds)) : std::nullopt, pace && pace->borrowed > 0,
                              pace ? pace->skill : std::nullopt});
    if (targets.noWinner)
        judgements.push_back({TargetKind::NoWinner, 0, {0, *targets.noWinner}, tally.noWinner().times(100)});
    return judgements;
}

const Judgement& worstOf(std::span<const Judgement> judgements)
{
    return *std::ranges::max_element(judgements, {}, [](const Judgement& judgement) {
        return std::tuple(judgement.missed(), judgement.missed() != judgement.withinNoise(), !judgement.figure);
    });
}

ReportSection targetsSection(std::span<const Judgement> judgements)
{
    ReportSection section{Message::tr("Targets")};
    section.table.headings = {Message::tr("Figure"), Message::tr("Target"), Message::tr("Measured"),
                              Message::tr("Verdict")};
    for (const Judgement& judgement : judgements)
        section.table.rows.push_back(
            {{judgement.title()}, {judgement.bandText()}, {judgement.figureText()}, judgement.verdict()});
    return section;
}

ReportSection targetsSection(std::span<const Judgement> judgements, const Lineup& lineup)
{
    ReportSection section = targetsSection(judgements);
    section.statements.push_back({Message::tr("These verdicts hold for %1.").arg(playersText(lineup))});
    return section;
}

} // namespace hexwright::balance
