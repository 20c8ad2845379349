#pragma once

#include "sim/presenter.h"

namespace hexwright {

/// A bar with a few words on it: "Breeders left: 2 of 3"
struct Gauge {
    Message text;
    int value = 0;
    int most = 0;            ///< 0 where the words have no bar
    std::uint32_t seats = 0; ///< whose it is; none where it is everyone's

    [[nodiscard]] std::vector<int> owners() const { return Outcome{.winners = seats}.winningSeats(); }
    /// How full its bar is.
    [[nodiscard]] int percent() const;
};

/// A way for a game to end, and how near it is.
struct Objective {
    enum class Kind { Win, Loss, Limit, Count };

    Kind kind = Kind::Win;
    Message text; ///< "Survive 16 rounds". Empty where its gauge says it all
    std::vector<Gauge> gauges;

    /// One word to stand before it: "Win"
    [[nodiscard]] Message heading() const;
};

constexpr auto namesOf(Objective::Kind /*tag*/)
{
    return std::to_array<std::string_view>({"win", "loss", "limit", "count"});
}

/// For a game that has no winner once its last round is over.
Objective roundLimitOf(int round, int lastRound);

/// "Wagon: 12 of 16 HP"
Gauge healthGauge(Message title, int hp, int fullHp, std::uint32_t seats = 0);

} // namespace hexwright
