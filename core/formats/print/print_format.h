#pragma once

#include "formats/format.h"

namespace hexwright {

Format printFormat();

} // namespace hexwright
