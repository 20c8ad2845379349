#pragma once

#include "model/properties.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace hexwright {

/// Both ends included.
struct Band {
    int least = 0;
    int most = 0;

    bool operator==(const Band&) const = default;
};

/// What the designer wants of a scenario's games. Shares are in percent of all games.
struct Targets {
    std::vector<std::string> bots;    ///< that play for these targets, as `--bots` lists them; empty for the default
    std::optional<Band> winRate;      ///< of each seat that has none of its own
    std::map<int, Band> seatWinRates; ///< by seat
    std::optional<int> gap;           ///< the most points between the best and the worst seat
    std::optional<Band> rounds;       ///< the mean length
    std::optional<Band> minutes;      ///< the same, at the pace of the playtests
    std::optional<int> noWinner;      ///< the most draws and games at the limit
    std::optional<Band> heroWinRate;  ///< of each hero against the others. With it, the heroes take turns
    UnknownKeys unknown;
    std::map<int, UnknownKeys> unknownOfSeats;

    [[nodiscard]] bool empty() const
    {
        return !winRate && seatWinRates.empty() && !gap && !rounds && !minutes && !noWinner && !heroWinRate;
    }
    bool operator==(const Targets&) const = default;
};

} // namespace hexwright
