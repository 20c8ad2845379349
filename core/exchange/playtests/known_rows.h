#pragma once

#include "model/playtest.h"

#include <span>

namespace hexwright {

struct PlaytestRow {
    Playtest playtest;
    bool revisionAssumed = false;
};

/// Leaves out a row for each of `known` that is the same game. An assumed revision does not count, since every import
/// makes a newer one. Nor do the notes of a game that has a date and minutes to tell it by.
void dropKnownRows(std::vector<PlaytestRow>& rows, std::span<const Playtest> known);

} // namespace hexwright
