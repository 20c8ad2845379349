#pragma once

#include "rules/arena/bearers.h"

namespace hexwright::arena {

// What `always` abilities give is kept with each unit and breeder, and worked out again near whatever has changed.

/// Something on that hex has changed that an `always` ability could read.
inline void stir(State& state, Hex hex)
{
    if (!state.anyoneHeeds(Occasion::Always) || hex == noHex)
        return;
    Stir& area = state.stir;
    if (area.radius == none)
        area = {hex, 0};
    else
        area.radius = std::max(area.radius, state.graph().distance(area.centre, hex));
}

/// The same for what only a reading can tell: health, figures, a unit's counters.
inline void stirReadings(State& state, Hex hex)
{
    if (state.anyoneHeeds(Occasion::Always) && state.definition->survey.aurasRead)
        stir(state, hex);
}

/// The same for what lies on no hex: the round, Rad, anger, the game's counters.
inline void stirAll(State& state)
{
    if (state.anyoneHeeds(Occasion::Always) && state.definition->survey.aurasRead)
        state.stir.radius = anyDistance;
}

void workOutAuras(State& state);

/// Before anything reads a trait or a profile, and at the end of every action.
inline void refreshAuras(State& state)
{
    if (state.stir.radius != none)
        workOutAuras(state);
}

/// The auras are fresh.
bool isImmune(const State& state, const Spot& somebody, CardIndex status);

} // namespace hexwright::arena
