#pragma once

#include "balance/even/even_out.h"
#include "serial/json_writer.h"

namespace hexwright::cli {

/// Adds what `generate` and `even-out` both print of it.
JsonLine& addEvening(JsonLine& json, const balance::EvenedMap& evened);

} // namespace hexwright::cli
