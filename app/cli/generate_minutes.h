#pragma once

#include "balance/size_for_minutes.h"
#include "cli/command.h"
#include "serial/json_writer.h"

namespace hexwright::cli {

inline const CliParameter sizeOption{"--size", "SIZE",
                                     Message::tr("small (the default), medium, large, marathon, or WxH")};
inline const CliParameter mapMinutesOption{
    "--minutes", "M", Message::tr("Picks the size at which a game lasts about so long, such as 45 or 30..60")};

/// What --minutes came to.
struct PickedSize {
    balance::TimedSize size;
    balance::MapPace pace;

    void addTo(JsonLine& json) const;
};

/// Gives the recipe the size that --minutes asks for, if that is given. `project` is the one at `projectPath`, or both
/// are empty. Throws an Error if no size will do, or a size is given too.
std::optional<PickedSize> pickSize(generate::Recipe& recipe, const Options& ruleOptions, const Project& project,
                                   const QString& projectPath, const Arguments& arguments);

} // namespace hexwright::cli
