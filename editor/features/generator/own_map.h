#pragma once

#include "balance/even/even_out.h"
#include "project/document.h"

// The generator's dialogs at work on the map on view.

namespace hexwright {

/// What Even out leaves as it is, besides locked hexes.
struct KeptOfMap {
    LayerSet layers;
    bool ownedTiles = false;
};

/// Those that the editor has locked or hidden.
LayerSet guardedLayersOf(Document& document);

/// As balance::evenOut().
balance::EvenedMap evenOutKeeping(Scenario map, const KeptOfMap& kept, std::uint64_t seed,
                                  const balance::EvenOptions& options);

/// Puts `map` in place of the scenario of its name, whose cards and decks stay.
Patch replaceMap(Message title, ScenarioBody map);

} // namespace hexwright
