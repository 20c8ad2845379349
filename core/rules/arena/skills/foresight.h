#pragma once

#include "rules/arena/skills/trials.h"

#include <functional>
#include <map>

namespace hexwright::arena::skills {

/// Chooses among plans by playing on from each, with every seat doing what seems best at once.
class Foresight {
public:
    struct Reach {
        int plans = 0;
        int rounds = 0;                     ///< after this one
        std::array<int, 3> futuresByHeat{}; ///< after each heat, the worse half of the plans is dropped
        bool withUses = false;              ///< the seats use items and abilities there too, which takes twice as long
    };

    /// mindOf(seat) has taken stock of the real game.
    using Minds = std::function<Mind&(int seat)>;

    Foresight(const Definition& definition, const Reach& reach, Minds mindOf, Random& random,
              std::function<bool()> mustStop)
        : m_reach(reach), m_sandbox(definition), m_mindOf(std::move(mindOf)), m_random(random),
          m_mustStop(std::move(mustStop))
    {
    }

    [[nodiscard]] int mostPlans() const { return m_reach.plans; }
    /// The plans have the best first.
    const Plan& choose(const State& state, std::span<const Plan> plans);

private:
    void playTurnOf(int seat);
    Points playOn(const State& state, const Plan& plan, std::uint64_t future);

    Reach m_reach;
    Sandbox m_sandbox;
    Minds m_mindOf;
    std::map<int, Trials> m_trials; ///< by seat
    Random& m_random;
    std::function<bool()> m_mustStop;
};

} // namespace hexwright::arena::skills
