#pragma once

#include "formats/format.h"

namespace hexwright {

Format jsonFormat();

} // namespace hexwright
