#pragma once

#include "balance/statistics.h"
#include "base/message.h"
#include "sim/skill.h"

#include <optional>

namespace hexwright {
struct ScenarioBody;
}

namespace hexwright::balance {

/// How long people take for a round.
struct Pace {
    Estimate minutesPerRound;
    int playtests = 0; ///< that it was fitted to; 0 for one that is only assumed
    int borrowed = 0;  ///< of those, how many are of other scenarios

    // See playtests/lengths.h. With neither of the last two, the skill plays the games itself.
    std::optional<Skill> skill;          ///< that people play like, and whose rounds the minutes are of
    std::optional<Estimate> skillRounds; ///< its mean in the scenario, which stands in for that of the games
    Estimate stretch{1, 1, 1};           ///< or, for variants of the scenario, that mean over the bots'
    bool exact = false;                  ///< the game runs in real time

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
        if (exact)
            return "exact";
        if (borrowed > 0)
            return "borrowed";
        return playtests > 0 ? "playtests" : "assumed";
    }

    /// The mean length in minutes, from that of the bots' games, with the uncertainty of all that goes into it.
    [[nodiscard]] Estimate minutesFor(const Estimate& rounds) const
    {
        return productOf(minutesPerRound, productOf(skillRounds.value_or(rounds), stretch));
    }

    /// Taken at its word.
    [[nodiscard]] Pace withoutDoubt() const;
    /// Says whose rounds the minutes are of, if people play like a skill.
    [[nodiscard]] std::optional<Message> remarkOnSkill() const;
};

/// In real time the clock's, and else `otherwise`.
std::optional<Pace> exactPaceOr(const ScenarioBody& scenario, const std::optional<Pace>& otherwise);

/// From the rules' option for it, as the scenario sets it or else by default. Nothing if they have none, or refuse it.
std::optional<Pace> assumedPaceOf(const ScenarioBody& scenario);

/// `pace`, or else the assumed one if the scenario sets that itself. No default may fail a designer's `--check`.
std::optional<Pace> orStatedPace(const std::optional<Pace>& pace, const ScenarioBody& scenario);

/// One that is only assumed, from minutes as typed. Throws an Error unless they are a number above 0.
Pace readPace(std::string_view minutes, const Message& place = {});

} // namespace hexwright::balance
