#pragma once

#include "base/message.h"

#include <string_view>

namespace hexwright {

/// What users read for the EventType of this name. An unknown name stays as it is.
Message eventTitle(std::string_view name);

} // namespace hexwright
