#pragma once

#include "exchange/format.h"

namespace hexwright {

Format tabletopFormat();

} // namespace hexwright
