#pragma once

#include "balance/statistics.h"
#include "base/message.h"

#include <cmath>

namespace hexwright::balance {

/// How long people take for a round.
struct Pace {
    Estimate minutesPerRound;
    int playtests = 0; ///< that it was fitted to; 0 for one that is only assumed
    int borrowed = 0;  ///< of those, how many are of other scenarios

    /// Ends "Minutes at …".
    [[nodiscard]] Message origin() const
    {
        if (borrowed > 0)
            return Message::tr("a pace borrowed from other scenarios' playtests");
        return playtests > 0 ? Message::tr("the pace of the playtests") : Message::tr("an assumed pace");
    }

    /// The same, for files.
    [[nodiscard]] const char* originName() const
    {
        if (borrowed > 0)
            return "borrowed";
        return playtests > 0 ? "playtests" : "assumed";
    }

    /// The mean length in minutes, with the uncertainty of both.
    [[nodiscard]] Estimate minutesFor(const Estimate& rounds) const
    {
        const Estimate& pace = minutesPerRound;
        const double minutes = pace.value * rounds.value;
        const double below =
            std::hypot((pace.value - pace.low) * rounds.value, (rounds.value - rounds.low) * pace.value);
        const double above =
            std::hypot((pace.high - pace.value) * rounds.value, (rounds.high - rounds.value) * pace.value);
        return {minutes, std::fmax(minutes - below, 0), minutes + above};
    }
};

/// One that is only assumed, from minutes as typed. Throws an Error unless they are a number above 0.
Pace readPace(std::string_view minutes, const Message& place = {});

} // namespace hexwright::balance
