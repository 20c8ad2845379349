#pragma once

#include "sim/rule_set.h"

namespace hexwright {

/// Plays a whole game and keeps no history: the same game as a Playback of these bots and this seed.
/// `bots` and `picks` follow RuleSet::seats().
Outcome playQuickly(const RuleSet& rules, std::uint64_t seed, std::span<const std::string> bots,
                    EventSink* sink = nullptr, std::span<const SeatPick> picks = {});

} // namespace hexwright
