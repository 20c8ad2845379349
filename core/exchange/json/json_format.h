#pragma once

#include "exchange/format.h"

namespace hexwright {

Format jsonFormat();

} // namespace hexwright
