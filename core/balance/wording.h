#pragma once

#include "balance/plan.h"
#include "balance/statistics.h"
#include "base/message.h"
#include "sim/skill.h"

#include <span>

namespace hexwright {
struct ScenarioBody;
}

namespace hexwright::balance {

/// With 0 to 3 `places`, and the language's own decimal sign.
Message decimalText(double value, int places = 1);
/// "52.3%" for 0.523
Message percentText(double share, int places = 1);
/// "52.3% (49.2 to 55.4)"
Message rateText(const Estimate& rate);
/// "18.1 (17.9 to 18.3)"
Message meanText(const Estimate& mean, int places = 1);
/// "+2.1", "−0.4", "0.0"
Message signedText(double value, int places = 1);

/// Words the lengths of games: in rounds or, in real time, where a round is a second, as times such as "5:12".
struct LengthWords {
    explicit LengthWords(bool inRealTime = false) : isTime(inRealTime) {}
    explicit LengthWords(const ScenarioBody& scenario);

    [[nodiscard]] Message of(double rounds, int places = 1) const;
    /// With its interval.
    [[nodiscard]] Message mean(const Estimate& rounds) const;
    [[nodiscard]] Message meanTitle() const
    {
        return isTime ? Message::tr("Average time") : Message::tr("Average rounds");
    }
    [[nodiscard]] Message axisTitle() const { return isTime ? Message::tr("Time") : Message::tr("Round"); }

    bool isTime;
    bool countsActions = false; ///< a board's round holds several, so that rounds alone say little
};

/// "a, b, c" or, of a long list, its beginning "and 12 more".
Message shortListText(std::vector<Message> items);

/// "Seat 1", "Seats 1, 3"
Message seatsText(std::span<const int> seats);

/// "builder", "builder, rush, taking turns in the seats"
Message botsText(const Lineup& lineup);
/// Follows "for" or "like": "novices", "regular players", "the bot rush". The lineup has its bots named.
Message playersText(Skill skill);
Message playersText(const Lineup& lineup);
/// Stands alone: "Novices", "rush".
Message playersTitle(Skill skill);
Message playersTitle(const Lineup& lineup);
/// "Games: 1000 · Bots: builder · Seed: 1", and the heroes if it names them.
Message basisText(const Plan& plan, std::int64_t gamesPlayed);

/// Adds those that there are.
Message withRevisionAndShard(Message basis, const std::string& revision, Shard shard);
/// "about 2 min left"
Message timeLeftText(double seconds);

} // namespace hexwright::balance
