#pragma once

#include "edit/likeness.h"
#include "links/references.h"

namespace hexwright::checks {

/// Something that breaks a symmetry, together with its twins.
struct OddThing {
    Message what; ///< follows "the map is nearly symmetric, but"
    std::vector<Cell> at;
    Holder holder;
    std::function<void(ScenarioBody&)> mend; ///< null if nothing is obvious
    int weight = 1;                          ///< for how many things it stands
    bool isOneOff = false;                   ///< nothing like it is where any of its twins belongs
};

/// How the things of one sort keep a symmetry.
struct TwinCount {
    int paired = 0; ///< those that have all their twins
    std::vector<OddThing> odd;
};

/// Nothing if more than `mostOdd` sets of twins differ. Those that differ in the same way are one OddThing.
/// Without the players' pieces it leaves out the rings of their starts, which must be plain wherever they lie.
std::optional<TwinCount> compareTwinTiles(const Scenario& scenario, const PlayedTiles& played, const MapImages& images,
                                          int mostOdd, bool withPlayersPieces);

/// One for each of the lanes, areas, pieces, waves and triggers. Nothing if a list has very many without twins.
/// What names a thing that is a little off is not odd for that reason.
std::optional<std::vector<TwinCount>> compareTwinLists(const Scenario& scenario, const MapImages& images,
                                                       bool withPlayersPieces);

} // namespace hexwright::checks
