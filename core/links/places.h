#pragma once

#include "links/needs.h"

namespace hexwright {

// Waves and triggers lie nowhere themselves. They belong to the places that they name.

/// A hex, or a piece or an area by its name. A spawn point counts as a piece.
using Place = std::variant<NamedThing, Cell>;

std::vector<Place> placesOf(const Wave& wave);
std::vector<Place> placesOf(const Effect& effect);
/// In when it fires and in its conditions, but not in its effects.
std::vector<Place> placesOfOccasion(const Trigger& trigger);

/// What becomes of the things that depend on where something is. One that is left null stays as it is.
struct Relocation {
    /// Of a piece, a lane or an area.
    std::function<std::string(const NamedThing&)> name;
    std::function<Cell(Cell)> hex;
    /// That a condition asks for.
    std::function<int(int)> seat;
};

void relocate(Wave& wave, const Relocation& relocation);
void relocate(Trigger& trigger, const Relocation& relocation);

} // namespace hexwright
