#pragma once

#include "edit/patch.h"

namespace hexwright {

/// After the patch, the actions of saved checks call the abilities that it has renamed or moved by their new labels.
Patch keepingChecks(Patch patch);

} // namespace hexwright
