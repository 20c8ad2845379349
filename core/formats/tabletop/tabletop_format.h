#pragma once

#include "formats/format.h"

namespace hexwright {

Format tabletopFormat();

} // namespace hexwright
