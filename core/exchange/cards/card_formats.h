#pragma once

#include "exchange/format.h"

namespace hexwright {

Format csvFormat();
Format tsvFormat();

} // namespace hexwright
