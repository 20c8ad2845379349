#pragma once

#include "cli/command.h"
#include "linked/file_link.h"

namespace hexwright::cli {

inline const CliParameter importDeckOption{
    "--deck", "NAME",
    Message::tr("The deck that a card table adds or updates; without it, the name of the sheet or the file")};
inline const CliParameter sheetOptions{"--sheet", "NAME",
                                       Message::tr("Import only this sheet of a workbook. May be given several times"),
                                       CliParameter::Repeated};
inline const CliParameter noLinkFlag{"--no-link",
                                     Message::tr("Do not read these tables or pictures again when they change")};
inline const CliParameter dryRunFlag{"--dry-run", Message::tr("Show what a table would change, and write nothing")};
inline const CliParameter columnOptions{
    "--column", "HEADING=FIELD",
    Message::tr("Says what a table’s column holds, or “ignore”; the project remembers it. May be given several times"),
    CliParameter::Repeated};

/// Changes the project or, under --dry-run, a draft that is then dropped. `import` returns links to the tables that it
/// has read.
void importUnlessDryRun(const Arguments& arguments, const std::function<std::vector<FileLink>(Project&)>& import);

// The parts of `import` for tables.
ExitStatus importCardTables(std::span<const std::string> files, const Arguments& arguments);
ExitStatus importPlaytestTables(std::span<const std::string> files, const Arguments& arguments);

} // namespace hexwright::cli
