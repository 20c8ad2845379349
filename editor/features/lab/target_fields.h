#pragma once

#include "forms/field.h"
#include "project/document.h"

namespace hexwright {

/// Edits the targets of the scenario on view.
Fields targetFields(Document& document);

} // namespace hexwright
