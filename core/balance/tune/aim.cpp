#include "balance/tune/aim.h"

#include "balance/wording.h"

#include <cmath>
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
    banded.about = length ? DistanceFromAim::About::Length : DistanceFromAim::About::Other;
    return banded;
}

Estimate undecidedShare(const Tally& tally)
{
    return rateOf(tally.draws + tally.limits + tally.losses, tally.games);
}

} // namespace

DistanceFromAim DistanceFromAim::between(const DistanceFromAim& a, const DistanceFromAim& b, double share)
{
    // Few things answer to an edit in a straight line.
    const double bend = 0.3 * std::min(std::abs(share), std::abs(1 - share));
    DistanceFromAim guess = a;
    for (std::size_t index = 0; index < a.m_figures.size(); ++index) {
        const Estimate& from = a.m_figures[index].figure;
        const Estimate& to = b.m_figures[index].figure;
        const double value = std::lerp(from.value, to.value, share);
        const double margin = std::abs(1 - share) * from.margin() + std::abs(share) * to.margin() +
                              bend * std::abs(to.value - from.value);
        guess.m_figures[index].figure = {value, value - margin, value + margin};
    }
    return guess;
}

DistanceFromAim DistanceFromAim::withoutGuards() const
{
    DistanceFromAim needed = *this;
    std::erase_if(needed.m_figures, std::mem_fn(&BandedFigure::isGuard));
    return needed;
}

bool DistanceFromAim::misses(About about, double doubt) const
{
    return std::ranges::any_of(m_figures, [&](const BandedFigure& each) {
        return each.about == about && !DistanceFromAim({each}).promising(doubt);
    });
}

double DistanceFromAim::lengthFactor() const
{
    for (const BandedFigure& each : m_figures) {
        if (each.about == About::Length && each.figure.value > 0 && !DistanceFromAim({each}).promising())
            return (each.most - each.halfWidth) / each.figure.value;
    }
    return 1;
}

double DistanceFromAim::outside(double doubt, double inset) const
{
    double squares = 0;
    for (const BandedFigure& each : m_figures) {
        const bool spared = each.isGuard && inset > 0;
        const double held = spared ? std::min(doubt, -1.0) : doubt;
        const double rim = spared ? 0 : inset * each.halfWidth;
        const double up = each.figure.high - each.figure.value;
        const double down = each.figure.value - each.figure.low;
        const double over = each.figure.value + held * (held > 0 ? up : down) - (each.most - rim);
        const double under = each.least + rim - (each.figure.value - held * (held > 0 ? down : up));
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
    if (pace)
        m_pace = pace->withoutDoubt();
    const Tally none{.wins = std::vector<std::int64_t>(m_seats.size())};
    const std::size_t teams = teamWinsOf(none, m_seats).size();
    m_evenShare = teams < 2 ? 0 : 100.0 / static_cast<double>(teams);
    m_leeway = std::min(5.0, m_evenShare / 4);
    const std::vector<Judgement> judgements = judge(m_targets, none, m_seats, m_pace);
    if (std::ranges::any_of(judgements, [](const Judgement& each) { return each.figure.has_value(); }))
        return;
    if (m_targets.minutes)
        throw Error(Message::tr("the only target is in minutes, and there are too few playtests for a pace"));
    if (teams < 2)
        throw Error(Message::tr("there is nothing to aim for: the scenario has no targets, and no rival seats"));
    m_evenSeats = true;
}

std::optional<DistanceFromAim::BandedFigure> Aim::winnerGuard(const Tally& tally, const Tally& before) const
{
    // These targets say themselves how many games have a winner.
    if (!m_evenSeats && (m_targets.noWinner || m_targets.winRate || !m_targets.seatWinRates.empty()))
        return std::nullopt;
    const Estimate usual = undecidedShare(before);
    constexpr double rise = 0.05;
    DistanceFromAim::BandedFigure banded =
        bandedFigureOf(undecidedShare(tally), 0, std::max(usual.value + rise, usual.high), 100);
    banded.halfWidth = 100 * rise / 2;
    banded.about = DistanceFromAim::About::Stalemates;
    return banded;
}

bool Aim::keepsWinners(const Tally& tally, const Tally& before) const
{
    const std::optional<DistanceFromAim::BandedFigure> guard = winnerGuard(tally, before);
    return !guard || guard->figure.value <= guard->most;
}

/// Where the targets say nothing of the sides, these may not get much less even than they were.
void Aim::addShares(Figures& figures, const Tally& tally, const Tally& before) const
{
    const auto sharesIn = [&](const Tally& games) {
        const std::vector<TeamWins> teams = teamWinsOf(games, m_seats);
        std::int64_t wins = 0;
        for (const TeamWins& team : teams)
            wins += team.wins;
        std::vector<Estimate> shares;
        std::ranges::transform(teams, std::back_inserter(shares), [&](auto& team) { return rateOf(team.wins, wins); });
        return shares;
    };
    const std::vector<Estimate> usual = sharesIn(before);
    for (std::size_t team = 0; const Estimate& share : sharesIn(tally)) {
        const double leeway = m_evenSeats ? m_leeway : 2 * m_leeway + std::abs(100 * usual[team++].value - m_evenShare);
        figures.push_back(bandedFigureOf(share.times(100), m_evenShare - leeway, m_evenShare + leeway));
        figures.back().about = DistanceFromAim::About::Rivals;
    }
}

/// Each pair's has a sign, and so shows an edit that goes too far.
void Aim::addGaps(Figures& figures, const Tally& tally, int most) const
{
    const std::vector<TeamWins> teams = teamWinsOf(tally, m_seats);
    for (auto one = teams.begin(); one != teams.end(); ++one) {
        for (auto other = teams.begin(); other != one; ++other) {
            figures.push_back({leadOf(tally, one->wins, other->wins, 1).times(100), -1.0 * most, 1.0 * most, 1.0 * most,
                               DistanceFromAim::About::Rivals});
        }
    }
}

Aim::Figures Aim::figuresOf(const Tally& tally, const Tally& before) const
{
    Figures figures;
    if (m_evenShare > 0 && !m_targets.winRate && m_targets.seatWinRates.empty() && !m_targets.gap)
        addShares(figures, tally, before);
    for (Judgement& judgement : judge(m_targets, tally, m_seats, m_pace)) {
        // Every tally has to give the same figures, even one too small for two heroes to have met.
        if (!judgement.figure && !before.heroes.empty() && judgement.goal >= TargetKind::BestHero)
            judgement.figure = Estimate{50, 0, 100};
        if (judgement.goal == TargetKind::Gap)
            addGaps(figures, tally, judgement.band.most);
        if (judgement.goal == TargetKind::Gap || !judgement.figure)
            continue;
        DistanceFromAim::BandedFigure& banded = figures.emplace_back(bandedFigureOf(judgement));
        if (judgement.goal == TargetKind::WinRate && m_evenShare > 0)
            banded.about = DistanceFromAim::About::Rivals;
        // No interval ever shrinks to "none at all", so there the count alone decides.
        if (judgement.band.most == 0 || judgement.band.least == 100)
            banded.figure.low = banded.figure.high = banded.figure.value;
    }
    if (const std::optional<DistanceFromAim::BandedFigure> guard = winnerGuard(tally, before))
        figures.push_back(*guard);
    return figures;
}

DistanceFromAim Aim::distanceFromAim(const Tally& tally, const Tally& before) const
{
    const DistanceFromAim original(figuresOf(before, before));
    // Beside a clear miss, one inside the noise is none.
    const bool clearMiss = !original.inside(-1);
    Figures figures = figuresOf(tally, before);
    for (std::size_t index = 0; index < figures.size(); ++index) {
        const DistanceFromAim one({original.figures()[index]});
        figures[index].isGuard = clearMiss ? one.inside(-1) : one.promising();
    }
    return DistanceFromAim(std::move(figures));
}

Message Aim::text() const
{
    if (!m_evenSeats)
        return Message::tr("The aim is to meet the targets.");
    return Message::tr("The aim is even seats: %1 to %2 of the wins for each side.")
        .arg(percentText((m_evenShare - m_leeway) / 100, 0))
        .arg(percentText((m_evenShare + m_leeway) / 100, 0));
}

} // namespace hexwright::balance
