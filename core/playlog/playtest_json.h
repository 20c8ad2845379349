#pragma once

#include "playlog/playtest_table.h"

namespace hexwright {

/// Reads what `playtests --json` prints. Throws an Error with the place and the cause.
PlaytestImport readPlaytestJson(std::string_view text, const Project& project);

/// A playtest's "replay" there, which names its scenario by a key.
std::string playedReplayJson(const KeptReplay& replay);
/// The "versions" there: each of those scenarios once, by its key.
std::string playedVersionsJson(std::span<const Playtest> playtests);

} // namespace hexwright
