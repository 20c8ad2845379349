#pragma once

#include "model/project.h"

#include <functional>

namespace hexwright {

/// A named change to a project. `change` works on a draft, and throws an Error to refuse.
struct Patch {
    Message title;
    std::function<void(Project&)> change;
};

/// Applies all of `patch` or, if it throws, none. The result undoes it, once every later patch is undone.
Patch applyPatch(Project& project, const Patch& patch);

} // namespace hexwright
