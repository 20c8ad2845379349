#pragma once

#include "balance/play_change.h"
#include "edit/difference.h"

#include <QByteArray>

namespace hexwright {

/// A scenario that a change reaches, or what the project shares.
struct ReviewPart {
    std::string scenario;           ///< empty for what is shared, whose versions hold only cards and layouts
    std::optional<Scenario> before; ///< nothing for a new scenario
    Scenario after;
    std::vector<Difference> differences;
    std::optional<balance::PlayChange> play;
};

/// Two versions of a project or a scenario, for somebody who is to judge the change.
struct Review {
    Message before;
    Message after;
    std::vector<Difference> differences;
    std::vector<ReviewPart> parts;
};

// Neither has titles, nor has played a game yet.
Review reviewOf(const Scenario& before, const Scenario& after);
/// A shared card, deck or tile type reaches every scenario that uses it.
Review reviewOf(const Project& before, const Project& after);

/// The table of all the scenarios that have been played.
ReportSection glanceSection(const Review& review);

/// One page in the user's language, which needs no other file and runs no script. Needs a QGuiApplication.
QByteArray htmlReview(const Review& review);

} // namespace hexwright
