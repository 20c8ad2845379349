#pragma once

#include "base/error.h"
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
};

using Script = std::vector<ScriptEntry>;

/// An entry's place in its file, as errors name it.
inline Message scriptPlace(std::size_t index)
{
    return Message::verbatim('[' + std::to_string(index) + ']');
}

/// Throws an Error that names the place. The rule set judges the verbs.
Script readScript(std::string_view json, Notices& notices);

} // namespace hexwright
