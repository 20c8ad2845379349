#pragma once

#include "cli/command.h"

namespace hexwright::cli {

Message programSummary();
Message exitStatusHelp();

QString manPage(std::span<const Command> commands);
QString bashCompletion(std::span<const Command> commands);
QString zshCompletion(std::span<const Command> commands);

} // namespace hexwright::cli
