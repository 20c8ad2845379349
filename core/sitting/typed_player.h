#pragma once

#include "sim/playback.h"

namespace hexwright {

/// The player that a name of `--bots` stands for. It is in lower case.
inline std::string playerTypedAs(const std::string& name)
{
    return name == "human" ? std::string(personPlayer) : name;
}

} // namespace hexwright
