#pragma once

#include "model/project.h"

#include <functional>
#include <set>

namespace hexwright {

/// A named change to a project. `change` works on a draft, and throws an Error to refuse.
struct Patch {
    Message title;
    std::function<void(Project&)> change;
};

/// Applies all of `patch` or, if it throws, none. The result undoes it, once every later patch is undone.
Patch applyPatch(Project& project, const Patch& patch);

/// The indices may come in any order, and more than once.
template <typename Thing>
void eraseIndices(std::vector<Thing>& things, const auto& indices)
{
    const std::set<std::size_t> doomed(indices.begin(), indices.end());
    std::vector<Thing> kept;
    for (std::size_t index = 0; index < things.size(); ++index) {
        if (!doomed.contains(index))
            kept.push_back(std::move(things[index]));
    }
    things = std::move(kept);
}

} // namespace hexwright
