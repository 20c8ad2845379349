#pragma once

#include "model/game_type.h"
#include "model/project.h"

namespace hexwright {

/// A small scenario in which seat 1 tries out a card, or a tile type of `onView`. What the subject names is taken as
/// `onView` sees it, or else from the project. Where those rules have no trials, it has the default ones.
/// `version` stands in for the card of its id.
Scenario trialOf(const Project& project, Scenario onView, const TrialSubject& subject, const Card* version = nullptr);

} // namespace hexwright
