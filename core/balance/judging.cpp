#include "balance/judging.h"

#include "balance/wording.h"

namespace hexwright::balance {
namespace {

bool isShare(TargetKind goal)
{
    return goal == TargetKind::WinRate || goal == TargetKind::NoWinner;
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

Estimate gapOf(const Tally& tally, std::span<const SeatTeam> seats)
{
    const std::vector<TeamWins> teams = teamWinsOf(tally, seats);
    if (teams.size() < 2)
        return {};
    const auto [worst, best] = std::ranges::minmax(teams, {}, &TeamWins::wins);
    // Where both can win one game, those games cancel. Counting as few of them as can be only widens the interval.
    const std::int64_t shared = std::max<std::int64_t>(best.wins + worst.wins - tally.games, 0);
    const auto count = static_cast<int>(teams.size());
    return pairedChange(best.wins - shared, worst.wins - shared, tally.games, tally.z(count * (count - 1) / 2));
}

std::optional<Statement> fairnessOf(const Tally& tally, std::span<const SeatTeam> seats)
{
    const std::vector<TeamWins> teams = teamWinsOf(tally, seats);
    if (teams.size() < 2)
        return std::nullopt;
    const auto [worst, best] = std::ranges::minmax(teams, {}, &TeamWins::wins);
    if (best.wins == 0)
        return Statement{Message::tr("No seat won a game, so nothing can be said of fairness."), Tone::Doubtful};
    const Estimate gap = gapOf(tally, seats).times(100);
    if (gap.low <= 0) {
        return Statement{
            Message::tr("The gap between the seats, %1 points, is inside the noise. The true one is at most %2.")
                .arg(decimalText(gap.value))
                .arg(decimalText(gap.high)),
            gap.high <= 15 ? Tone::Good : Tone::Doubtful};
    }
    return Statement{Message::tr("Favoured: %1, by %3 points over %2. That is more than noise.")
                         .arg(seatsText(best.seats))
                         .arg(seatsText(worst.seats))
                         .arg(meanText(gap)),
                     gap.value > 10 ? Tone::Bad : Tone::Plain};
}

Statement briefFairnessOf(const Tally& tally, std::span<const SeatTeam> seats)
{
    std::optional<Statement> verdict = fairnessOf(tally, seats);
    if (!verdict)
        return {};
    const std::vector<TeamWins> teams = teamWinsOf(tally, seats);
    const TeamWins best = std::ranges::max(teams, {}, &TeamWins::wins);
    const Estimate gap = gapOf(tally, seats);
    if (gap.low > 0)
        verdict->text =
            Message::tr("Favoured: %1, by %2 points").arg(seatsText(best.seats)).arg(decimalText(gap.value * 100, 0));
    else
        verdict->text = best.wins == 0 ? Message::tr("No seat wins") : Message::tr("The gap is inside the noise");
    return *verdict;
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
    switch (goal) {
    case TargetKind::WinRate: return Message::tr("Win rate of seat %1").arg(seat);
    case TargetKind::Gap: return Message::tr("Gap between seats, in points");
    case TargetKind::Rounds: return Message::tr("Mean rounds");
    case TargetKind::Minutes:
        return borrowedPace ? Message::tr("Mean minutes, at a borrowed pace") : Message::tr("Mean minutes");
    case TargetKind::NoWinner: break;
    }
    return Message::tr("No winner");
}

Message Judgement::bandText() const
{
    const auto endText = [&](int end) { return isShare(goal) ? percentText(end / 100.0, 0) : decimalText(end, 0); };
    return band.least == 0 ? Message::tr("at most %1").arg(endText(band.most))
                           : Message::tr("%1 to %2").arg(endText(band.least)).arg(endText(band.most));
}

Message Judgement::figureText() const
{
    if (!figure)
        return Message::verbatim("–");
    return isShare(goal) ? rateText(figure->times(0.01)) : meanText(*figure);
}

Statement Judgement::verdict() const
{
    if (!figure) {
        return missed() ? Statement{Message::tr("Missed: the seat has no start"), Tone::Bad}
                        : Statement{Message::tr("Not judged: too few playtests for a pace"), Tone::Doubtful};
    }
    if (missed())
        return {withinNoise() ? Message::tr("Missed, but inside the noise") : Message::tr("Missed"), Tone::Bad};
    return withinNoise() ? Statement{Message::tr("Met, but inside the noise"), Tone::Doubtful}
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
    if (targets.gap) {
        Estimate gap = gapOf(tally, seats).times(100);
        gap.low = std::max(gap.low, 0.0);
        judgements.push_back({TargetKind::Gap, 0, {0, *targets.gap}, gap});
    }
    const Estimate rounds = tally.meanRounds();
    if (targets.rounds)
        judgements.push_back({TargetKind::Rounds, 0, *targets.rounds, rounds});
    if (targets.minutes)
        judgements.push_back({TargetKind::Minutes, 0, *targets.minutes,
                              pace ? std::optional(pace->minutesFor(rounds)) : std::nullopt,
                              pace && pace->borrowed > 0});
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
    section.table.headings = {Message::tr("Figure"), Message::tr("Target"), Message::tr("Found"),
                              Message::tr("Verdict")};
    for (const Judgement& judgement : judgements)
        section.table.rows.push_back(
            {{judgement.title()}, {judgement.bandText()}, {judgement.figureText()}, judgement.verdict()});
    return section;
}

} // namespace hexwright::balance
