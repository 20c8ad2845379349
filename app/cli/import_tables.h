#pragma once

#include "cli/command.h"
#include "model/project.h"

namespace hexwright::cli {

inline const CliParameter importDeckOption{
    "--deck", "NAME", Message::tr("The deck that a card table adds or updates; without it, the file’s name")};
inline const CliParameter dryRunFlag{"--dry-run", Message::tr("Show what a table would change, and write nothing")};
inline const CliParameter columnOptions{
    "--column", "HEADING=FIELD",
    Message::tr("Says what a table’s column holds, or “ignore”; the project remembers it. May be given several times"),
    CliParameter::Repeated};

/// Changes the project or, under --dry-run, a draft that is then dropped.
void changeUnlessDryRun(const Arguments& arguments, const std::function<void(Project&)>& change);

// The parts of `import` for tables.
ExitStatus importCardTables(std::span<const std::string> files, const Arguments& arguments);
ExitStatus importPlaytestTables(std::span<const std::string> files, const Arguments& arguments);

} // namespace hexwright::cli
