#include "lab/plain_answers.h"

#include "balance/fairness.h"
#include "balance/wording.h"

namespace hexwright {
namespace {

/// Below 0 if the figure is surely under the band, above 0 if surely over it.
int sideOfBand(const balance::Estimate& figure, Band band)
{
    if (figure.high < band.least)
        return -1;
    return figure.low > band.most ? 1 : 0;
}

Statement whetherLoneTeamHasFairChance(const balance::Estimate& rate, const std::optional<Band>& wanted)
{
    const Message share = balance::percentText(rate.value, 0);
    if (!wanted)
        return {Message::tr("The players win %1 of the games.").arg(share)};
    const auto filled = [&](Message text) {
        return std::move(text)
            .arg(share)
            .arg(balance::percentText(wanted->least / 100.0, 0))
            .arg(balance::percentText(wanted->most / 100.0, 0));
    };
    const int side = sideOfBand(rate.times(100), *wanted);
    if (side != 0) {
        return {filled(side < 0 ? Message::tr("It is too hard. The players win %1, and you want %2 to %3.")
                                : Message::tr("It is too easy. The players win %1, and you want %2 to %3.")),
                Tone::Bad};
    }
    if (rate.value * 100 < wanted->least || rate.value * 100 > wanted->most)
        return {filled(Message::tr("Nearly. The players win %1, and you want %2 to %3.")), Tone::Doubtful};
    return {filled(Message::tr("Yes. The players win %1, and you want %2 to %3.")), Tone::Good};
}

} // namespace

Statement whetherItWorks(const balance::BatchResult& games)
{
    const balance::Tally& tally = games.tally;
    constexpr double fewStalls = 0.1;
    if (tally.noWinner().value > fewStalls) {
        return {Message::tr("Not always. %1 of the games end without a winner.")
                    .arg(balance::percentText(tally.noWinner().value, 0)),
                Tone::Bad};
    }
    if (std::ranges::all_of(tally.wins, [](std::int64_t wins) { return wins == 0; }))
        return {Message::tr("It can be played, but no player has won it yet."), Tone::Doubtful};
    return {Message::tr("Yes. Games come to an end, and they can be won."), Tone::Good};
}

Statement whetherItIsFair(const balance::BatchResult& games, const Targets& targets)
{
    const std::vector<balance::TeamWins> teams = teamWinsOf(games.tally, games.seats);
    if (teams.empty())
        return {};
    const balance::TeamWins best = std::ranges::max(teams, {}, &balance::TeamWins::wins);
    if (teams.size() == 1)
        return whetherLoneTeamHasFairChance(games.tally.winRate(best.index), targets.winRate);
    const balance::Estimate gap = gapOf(games.tally, games.seats);
    const Message rates = winRatesText(games.tally, games.seats);
    if (best.wins == 0)
        return {Message::tr("Nobody can tell until a seat has won."), Tone::Doubtful};
    const std::vector<balance::Judgement> shares =
        judge({.winRate = targets.winRate, .seatWinRates = targets.seatWinRates}, games.tally, games.seats);
    if (!shares.empty() && worstOf(shares).verdict().tone == Tone::Good)
        return {Message::tr("Yes. The sides win %1, as you want it.").arg(rates), Tone::Good};
    if (gap.high <= balance::Fairness::evenGap)
        return {Message::tr("Yes. The sides win about equally often: %1.").arg(rates), Tone::Good};
    if (gap.low > 0) {
        return {Message::tr("No, it favours %1. The sides win %2.").arg(balance::seatsText(best.seats)).arg(rates),
                Tone::Bad};
    }
    return {Message::tr("Too early to say. So far the sides win %1.").arg(rates), Tone::Doubtful};
}

Statement howLongItPlays(const balance::BatchResult& games, const Targets& targets,
                         const std::optional<balance::Pace>& pace)
{
    const balance::Estimate rounds = games.tally.meanRounds();
    if (!pace)
        return {Message::tr("About %1 rounds.").arg(balance::decimalText(rounds.value, 0))};
    const double minutes = pace->minutesFor(rounds).value;
    const Message about = aboutMinutesText(minutes);
    if (!targets.minutes)
        return {Message::tr("%1.").arg(about)};
    const auto [least, most] = *targets.minutes;
    if (minutes >= least && minutes <= most)
        return {Message::tr("%1, as you want it.").arg(about), Tone::Good};
    return {(minutes < least ? Message::tr("%1. That is too short: you want %2 to %3.")
                             : Message::tr("%1. That is too long: you want %2 to %3."))
                .arg(about)
                .arg(least)
                .arg(most),
            sideOfBand(pace->minutesFor(rounds), *targets.minutes) == 0 ? Tone::Doubtful : Tone::Bad};
}

Message aboutMinutesText(double minutes)
{
    return minutes < 1.5 ? Message::tr("About a minute")
                         : Message::tr("About %1 minutes").arg(balance::decimalText(minutes, 0));
}

} // namespace hexwright
