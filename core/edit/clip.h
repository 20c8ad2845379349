#pragma once

#include "edit/map_part.h"
#include "edit/patch.h"

namespace hexwright {

// A clip is a part of a map as a scenario of its own, so that our JSON can carry it. Its cell 0,0 is where it is held.

/// With the waves and triggers of its places, the custom tile types, cards and decks that it needs, and its middle on
/// cell 0,0.
Scenario clipOf(const Scenario& scenario, const MapPart& part, const Isometry& turned);
inline Scenario clipOf(const Scenario& scenario, const MapPart& part)
{
    return clipOf(scenario, part, {scenario.grid});
}

std::optional<Message> whyNotPaste(const ScenarioBody& scenario, const ScenarioBody& clip);

/// Lays the clip where `way` takes it, and again in each of the symmetry's copies. Names and seats that are taken are
/// exchanged for free ones, and owners follow their starts. Waves and triggers name the copies, and
/// what names a place that is not there is left out. A card or deck that the project has stays as it is.
/// Refuses a clip of another grid, and a piece that would stand on no ground or in another's way.
Patch pasteClip(std::string scenario, Shared<Scenario> clip, Isometry way, Symmetry symmetry);

} // namespace hexwright
