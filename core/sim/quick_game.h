#pragma once

#include "model/limits.h"
#include "sim/rule_set.h"

namespace hexwright {

/// A game between bots that keeps no history: the same game as a Playback of these bots and this seed.
class QuickGame {
public:
    /// `bots` and `picks` follow RuleSet::seats(). A bot hurries once `mustStop` says so.
    QuickGame(const RuleSet& rules, std::uint64_t seed, std::span<const std::string> bots,
              std::span<const SeatPick> picks = {}, const std::function<bool()>& mustStop = nullptr);

    [[nodiscard]] const Match& match() const { return *m_match; }

    /// `seat` is that of the match's Moment.
    void step(int seat, EventSink* sink)
    {
        if (seat == 0)
            m_match->advance(sink);
        else
            m_match->apply(m_agents[seat]->choose(*m_match), sink);
    }

private:
    std::unique_ptr<Match> m_match;
    std::array<std::unique_ptr<Agent>, limits::seats + 1> m_agents;
};

/// Plays a QuickGame to its end.
Outcome playQuickly(const RuleSet& rules, std::uint64_t seed, std::span<const std::string> bots,
                    EventSink* sink = nullptr, std::span<const SeatPick> picks = {});

} // namespace hexwright
