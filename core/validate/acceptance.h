#pragma once

#include "validate/validate.h"

namespace hexwright {

constexpr std::string_view seatUnfairCheck = "seat.unfair";
constexpr std::string_view nearlySymmetricCheck = "map.nearly-symmetric";
/// Begins Finding::about where games have shown that check's fault. To accept that is to accept the guesses at it.
constexpr std::string_view aboutWins = "wins";

inline bool isOfWins(const std::vector<std::string>& about)
{
    return !about.empty() && about.front() == aboutWins;
}

/// What accepts the finding, or null. An acceptance holds for a finding of its check that is about the same thing, on
/// no other hex and of no greater extent. What stops play cannot be accepted.
const Acceptance* acceptanceOf(const ScenarioBody& scenario, const Finding& finding);

/// Its message, which also says so if it was accepted and has got worse since.
Message messageOf(const ScenarioBody& scenario, const Finding& finding);

/// Refuses an empty reason. It takes the place of an acceptance that the finding has outgrown.
Patch acceptFinding(std::string scenario, Finding finding, std::string reason);
Patch withdrawAcceptance(std::string scenario, Acceptance acceptance);

} // namespace hexwright
