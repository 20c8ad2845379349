#pragma once

#include "edit/names.h"

namespace hexwright {

// What arrives on a lane takes that lane: a wave, an effect with a spawn point, and a breeder's young. The edit that
// brings it there stores the lane. Whatever lay on a lane and walked none, or another, was meant to, and keeps to that.

/// For one that is new, or that has another point but the same lane `after` a change.
void retakeLane(const ScenarioBody& scenario, const Wave& before, Wave& after);
void retakeLane(const ScenarioBody& scenario, const Effect& before, Effect& after);

/// For an edit that places or moves pieces or lanes. It may add pieces, but must keep the order of the others.
class LaneTaking {
public:
    explicit LaneTaking(const ScenarioBody& before);

    void finish(ScenarioBody& after) const;

private:
    NameSet m_lanes;
    std::vector<Cell> m_cells;                     ///< of each piece
    std::vector<std::vector<std::string>> m_under; ///< the lanes under each piece
};

} // namespace hexwright
