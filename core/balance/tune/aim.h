#pragma once

#include "balance/judging.h"

namespace hexwright::balance {

/// How some games stand to the aim. Distances are in points of a share; a length counts 50 for its band's upper end.
class DistanceFromAim {
public:
    enum class About { Rivals, Stalemates, Length, Other };

    /// A figure and its band, in points. An end that does not bind is infinitely far.
    struct BandedFigure {
        Estimate figure;
        double least = 0;
        double most = 0;
        double halfWidth = 0;
        About about = About::Other;
        /// No edit is needed for it. So that its noise hides no other figure, only inside() holds a doubt against it.
        bool isGuard = false;
    };

    explicit DistanceFromAim(std::vector<BandedFigure> figures) : m_figures(std::move(figures)) {}

    /// A guess for an edit that lies so far along from `a` to `b`, or beyond them.
    static DistanceFromAim between(const DistanceFromAim& a, const DistanceFromAim& b, double share);

    [[nodiscard]] const std::vector<BandedFigure>& figures() const { return m_figures; }
    [[nodiscard]] DistanceFromAim withoutGuards() const;
    /// Whether such a figure is not promising().
    [[nodiscard]] bool misses(About about, double doubt = 0) const;

    /// How many times as long the games would be in the middle of their band. 1 unless their length misses it.
    [[nodiscard]] double lengthFactor() const;

    /// How far the figures are from the middle part of their bands. With a `doubt` of 1 each is at the worse end of its
    /// interval, and with -1 at the better.
    [[nodiscard]] double distance(double doubt = 0) const;
    /// Whether all figures are in their bands. `inset` is the part of each half of a band that is left out.
    [[nodiscard]] bool inside(double doubt = 0, double inset = 0) const;
    /// So well inside that more games could prove it, or with a `doubt` of -1, perhaps so.
    [[nodiscard]] bool promising(double doubt = 0) const;
    /// By more than noise, and by enough to be worth an edit.
    [[nodiscard]] bool closerThan(const DistanceFromAim& other) const;

private:
    [[nodiscard]] double outside(double doubt, double inset) const;

    std::vector<BandedFigure> m_figures;
};

/// Widens a 95% interval to one of over 99%, for figures that are looked at again and again as games come in.
constexpr double repeatedLooks = 1.4;

/// What the search is after: the scenario's targets, or else even seats.
class Aim {
public:
    /// Throws an Error if there is nothing to aim for.
    Aim(Targets targets, std::vector<SeatTeam> seats, const std::optional<Pace>& pace);

    /// `before` is of the unchanged scenario, and says how uneven and undecided games may be where no target does.
    [[nodiscard]] DistanceFromAim distanceFromAim(const Tally& tally, const Tally& before) const;
    /// The change does not buy its figures with games that nobody wins.
    [[nodiscard]] bool keepsWinners(const Tally& tally, const Tally& before) const;

    [[nodiscard]] const std::vector<SeatTeam>& seats() const { return m_seats; }
    [[nodiscard]] const Targets& targets() const { return m_targets; }
    [[nodiscard]] const std::optional<Pace>& pace() const { return m_pace; }
    [[nodiscard]] Message text() const;

private:
    using Figures = std::vector<DistanceFromAim::BandedFigure>;

    [[nodiscard]] Figures figuresOf(const Tally& tally, const Tally& before) const;
    void addShares(Figures& figures, const Tally& tally, const Tally& before) const;
    void addGaps(Figures& figures, const Tally& tally, int most) const;
    [[nodiscard]] std::optional<DistanceFromAim::BandedFigure> winnerGuard(const Tally& tally,
                                                                           const Tally& before) const;

    Targets m_targets;
    std::vector<SeatTeam> m_seats;
    std::optional<Pace> m_pace;
    bool m_evenSeats = false; ///< or else the targets are the aim
    double m_evenShare = 0;   ///< in percent; 0 without rivals
    double m_leeway = 0;
};

} // namespace hexwright::balance
