#pragma once

#include "model/project.h"

namespace hexwright {

/// `base` with those changes of `later` that concern one scenario: to itself, to the cards and decks that it uses, and
/// to its playtests. Throws an Error if `later` has no such scenario.
Project excerptOf(Project later, const std::string& scenario, Project base);

} // namespace hexwright
