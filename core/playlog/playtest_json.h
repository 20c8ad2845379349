#pragma once

#include "playlog/playtest_table.h"

namespace hexwright {

/// Reads what `playtests --json` prints. Throws an Error with the place and the cause.
PlaytestImport readPlaytestJson(std::string_view text, const Project& project);

} // namespace hexwright
