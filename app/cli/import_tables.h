#pragma once

#include "cli/command.h"

namespace hexwright::cli {

inline const Parameter importDeckOption{
    "--deck", Parameter::Optional, "NAME",
    Message::tr("The deck that a card table adds or updates; without it, the file’s name")};
inline const Parameter dryRunFlag{
    "--dry-run", Parameter::Flag, {}, Message::tr("Show what a table would change, and write nothing")};
inline const Parameter columnOptions{
    "--column", Parameter::Repeated, "HEADING=FIELD",
    Message::tr("Says what a table’s column holds, or “ignore”; the project remembers it. May be given several times")};

/// The part of `import` for card tables.
ExitStatus importCardTables(std::span<const std::string> files, const Arguments& arguments);

} // namespace hexwright::cli
