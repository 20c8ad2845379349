#pragma once

#include "model/project.h"

namespace hexwright {

enum class Change { Added, Removed, Changed };

constexpr auto namesOf(Change /*tag*/)
{
    return std::to_array<std::string_view>({"added", "removed", "changed"});
}

struct Difference {
    Change change = Change::Changed;
    std::string_view what; ///< a stable word: scenario, option, tile, tileType, piece, lane, area, wave, trigger,
                           ///< check, sketch, look, layer, card, deck, layout, setting, playtest or project
    Message text;
    std::vector<Cell> at; ///< of a piece that moves: from where, and to where
    std::string scenario; ///< empty for what the whole project shares
    std::string name;     ///< of a card, deck, lane or the like
};

/// The scenario of that name in `from`, or else the one that had its place in the list and is gone. Or null.
const ProjectScenario* earlierVersion(const Project& from, const Project& to, std::string_view scenario);

/// What turns `from` into `to`. Tiles that changed alike are one difference.
std::vector<Difference> differences(const Scenario& from, const Scenario& to);

/// The same, with a change to a shared card, deck or tile type listed once, and not under each scenario that uses it.
std::vector<Difference> differences(const Project& from, const Project& to);

} // namespace hexwright
