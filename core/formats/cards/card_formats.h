#pragma once

#include "formats/format.h"

namespace hexwright {

Format csvFormat();
Format tsvFormat();

} // namespace hexwright
