#pragma once

#include "document/document.h"
#include "models/field.h"

namespace hexwright {

/// Edits the targets of the scenario on view.
Fields targetFields(Document& document, const Choices& bots);

} // namespace hexwright
