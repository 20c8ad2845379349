#pragma once

#include "formats/format.h"

namespace hexwright {

/// DataTable CSV files, and the header that declares their row structs.
Format unrealFormat();

} // namespace hexwright
