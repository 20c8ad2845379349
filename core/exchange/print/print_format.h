#pragma once

#include "exchange/format.h"

namespace hexwright {

Format printFormat();

} // namespace hexwright
