#pragma once

#include "base/error.h"
#include "edit/patch.h"

#include <span>

namespace hexwright {

constexpr auto namesOf(Ending /*tag*/)
{
    return std::to_array<std::string_view>({"unknown", "win", "loss", "draw", "limit"});
}

/// Begins the name of a Setting that holds what a replay of people's play has shown.
constexpr std::string_view replaySettingPrefix = "playtests.replay.";

constexpr int longestPlaytestSeconds = 24 * 60 * 60;
Error playtestLengthError();

/// As "2026-03-14".
bool isIsoDate(const std::string& text);

/// Throws an Error for what no game can have been: a date that is none, a winner beyond the seats, a length of 0, or a
/// scenario that neither the project nor one of its playtests has. The patches call it.
void checkPlaytest(const Project& project, const Playtest& playtest);
/// Throws an Error that names the limit.
void checkPlaytestCount(std::size_t count);

// An index is a place in Project::playtests.

/// After the others, but for those whose replay the project has.
Patch addPlaytests(std::vector<Playtest> playtests);
/// The game keeps its replay.
Patch replacePlaytest(std::size_t index, Playtest playtest);
/// With what their replays have shown.
Patch removePlaytests(std::vector<std::size_t> indices);

/// Playtests of the first name get the second, all at once.
using Renamings = std::map<std::string, std::string>;
void followRenamings(Shared<std::vector<Playtest>>& playtests, const Renamings& renamings);
/// The scenarios of `from` that, by their place and their content or playtests, have another name in `to`.
Renamings renamingsBetween(const Project& from, const Project& to);

/// Those of `playtests` that `others` lacks, in order. Two alike are two games, so each of `others` stands for one.
/// Those with a replay are told apart by its id alone.
std::vector<Playtest> playtestsWithout(std::span<const Playtest> playtests, std::span<const Playtest> others);
/// As a table has them.
std::vector<Playtest> withoutReplays(std::vector<Playtest> playtests);
/// The places of those that have a replay, by its id.
std::map<std::string, std::size_t> placesOfReplays(std::span<const Playtest> playtests);

} // namespace hexwright
