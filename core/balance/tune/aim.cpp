#include "balance/tune/aim.h"

#include "balance/wording.h"

#include <limits>

namespace hexwright::balance {
namespace {

constexpr double unbound = std::numeric_limits<double>::infinity();

DistanceFromAim::BandedFigure bandedFigureOf(const Estimate& figure, double least, double most, double points = 1)
{
    return {figure.times(points), least > 0 ? least * points : -unbound, most * points, (most - least) * points / 2};
}

DistanceFromAim::BandedFigure bandedFigureOf(const Judgement& judgement)
{
    const auto [least, most] = judgement.band;
    const bool length = judgement.goal == TargetKind::Rounds || judgement.goal == TargetKind::Minutes;
    DistanceFromAim::BandedFigure banded =
        bandedFigureOf(*judgement.figure, least, most, length ? 50.0 / std::max(most, 1) : 1);
    if (!length && most >= 100)
        banded.most = unbound;
    return banded;
}

Estimate undecidedShare(const Tally& tally)
{
    return rateOf(tally.draws + tally.limits + tally.losses, tally.games);
}

} // namespace

double DistanceFromAim::outside(double doubt, double inset) const
{
    double squares = 0;
    for (const auto& [figure, least, most, halfWidth] : m_figures) {
        const double up = std::abs(doubt) * (figure.high - figure.value);
        const double down = std::abs(doubt) * (figure.value - figure.low);
        const double over = figure.value + (doubt > 0 ? up : -down) - (most - inset * halfWidth);
        const double under = least + inset * halfWidth - (figure.value + (doubt > 0 ? -down : up));
        const double off = std::max({over, under, 0.0});
        squares += off * off;
    }
    return std::sqrt(squares);
}

double DistanceFromAim::distance(double doubt) const
{
    constexpr double outerPart = 0.7;
    return outside(doubt, outerPart);
}

bool DistanceFromAim::inside(double doubt, double inset) const
{
    constexpr double rounding = 1e-9;
    return outside(doubt, inset) < rounding;
}

bool DistanceFromAim::promising(double doubt) const
{
    constexpr double rim = 0.25;
    return inside(doubt, rim);
}

bool DistanceFromAim::closerThan(const DistanceFromAim& other) const
{
    const double noise = std::hypot(distance(1) - distance(), other.distance() - other.distance(-1));
    return other.distance() - distance() > std::max({noise, other.distance() / 10, 2.0});
}

Aim::Aim(Targets targets, std::vector<SeatTeam> seats, const std::optional<Pace>& pace)
    : m_targets(std::move(targets)), m_seats(std::move(seats))
{
    // No number of games makes the pace surer, so it is taken at its word.
    if (pace) {
        const double minutes = pace->minutesPerRound.value;
        m_pace = Pace{{minutes, minutes, minutes}, pace->playtests, pace->borrowed};
    }
    const Tally none{.wins = std::vector<std::int64_t>(m_seats.size())};
    const std::vector<Judgement> judgements = judge(m_targets, none, m_seats, m_pace);
    if (std::ranges::any_of(judgements, [](const Judgement& each) { return each.figure.has_value(); }))
        return;
    if (m_targets.minutes)
        throw Error(Message::tr("the only target is in minutes, and there are too few playtests for a pace"));
    const std::size_t teams = teamWinsOf(none, m_seats).size();
    if (teams < 2)
        throw Error(Message::tr("there is nothing to aim for: the scenario has no targets, and no rival seats"));
    m_evenShare = 100.0 / static_cast<double>(teams);
    m_leeway = std::min(5.0, m_evenShare / 4);
}

std::optional<DistanceFromAim::BandedFigure> Aim::winnerGuard(const Tally& tally, const Tally& before) const
{
    // These targets say themselves how many games have a winner.
    if (m_evenShare == 0 && (m_targets.noWinner || m_targets.winRate || !m_targets.seatWinRates.empty()))
        return std::nullopt;
    const Estimate usual = undecidedShare(before);
    constexpr double rise = 0.05;
    DistanceFromAim::BandedFigure banded =
        bandedFigureOf(undecidedShare(tally), 0, std::max(usual.value + rise, usual.high), 100);
    banded.halfWidth = 100 * rise / 2;
    return banded;
}

bool Aim::keepsWinners(const Tally& tally, const Tally& before) const
{
    const std::optional<DistanceFromAim::BandedFigure> guard = winnerGuard(tally, before);
    return !guard || guard->figure.value <= guard->most;
}

DistanceFromAim Aim::distanceFromAim(const Tally& tally, const Tally& before) const
{
    std::vector<DistanceFromAim::BandedFigure> figures;
    if (m_evenShare > 0) {
        const std::vector<TeamWins> teams = teamWinsOf(tally, m_seats);
        std::int64_t wins = 0;
        for (const TeamWins& team : teams)
            wins += team.wins;
        for (const TeamWins& team : teams) {
            figures.push_back(bandedFigureOf(rateOf(team.wins, wins), (m_evenShare - m_leeway) / 100,
                                             (m_evenShare + m_leeway) / 100, 100));
        }
    }
    for (const Judgement& judgement : judge(m_targets, tally, m_seats, m_pace)) {
        if (!judgement.figure)
            continue;
        DistanceFromAim::BandedFigure& banded = figures.emplace_back(bandedFigureOf(judgement));
        // No interval ever shrinks to "none at all", so there the count alone decides.
        if (judgement.band.most == 0 || judgement.band.least == 100)
            banded.figure.low = banded.figure.high = banded.figure.value;
    }
    if (const std::optional<DistanceFromAim::BandedFigure> guard = winnerGuard(tally, before))
        figures.push_back(*guard);
    return DistanceFromAim(std::move(figures));
}

Message Aim::text() const
{
    if (m_evenShare == 0)
        return Message::tr("The aim is the scenario’s targets.");
    return Message::tr("The aim is even seats: %1 to %2 of the wins for each side.")
        .arg(percentText((m_evenShare - m_leeway) / 100, 0))
        .arg(percentText((m_evenShare + m_leeway) / 100, 0));
}

} // namespace hexwright::balance
