#pragma once

#include "sim/presenter.h"

namespace hexwright {

/// A way to win or to lose.
struct Objective {
    Message text;
};

} // namespace hexwright
