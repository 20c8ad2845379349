#pragma once

#include "cli/command.h"

namespace hexwright::cli {

inline const Parameter importPlaytestsFlag{
    "--playtests", Parameter::Flag, {}, Message::tr("The files are tables of games that people played")};

/// The part of `import` for playtests.
ExitStatus importPlaytestTables(std::span<const std::string> files, const Arguments& arguments);

} // namespace hexwright::cli
