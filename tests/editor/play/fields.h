#pragma once

#include "editor/support/editor_fixture.h"

namespace hexwright {

/// Open ground of radius 4, with the cards Warden, Spider and Nest.
Scenario fieldWith(std::vector<Piece> pieces);
/// It flips in round 2, spawns in round 3, and its young merge in round 5.
Scenario loneNest();
Scenario twoWardens(int hp = 6);

void openScenario(EditorFixture& editor, const Scenario& scenario);

} // namespace hexwright
