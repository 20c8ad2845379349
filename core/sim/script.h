#pragma once

#include "base/message.h"
#include "grid/cell.h"

#include <optional>

namespace hexwright {

struct ScriptEntry {
    int round = 0;
    int seat = 0;
    std::string verb; ///< "do" in files, in lower case
    std::optional<Cell> by;
    std::optional<Cell> at;
    std::string card;
    std::string ability;
};

using Script = std::vector<ScriptEntry>;

/// An entry's place in its file, as errors name it.
inline Message scriptPlace(std::size_t index)
{
    return Message::verbatim('[' + std::to_string(index) + ']');
}

} // namespace hexwright
