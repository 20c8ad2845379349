#pragma once

#include "model/project.h"

namespace hexwright {

// A merge leaves a setting for each of its clashes, until that is settled. So an open clash is saved, undone and merged
// like all else. See store/open_clashes.h.

constexpr std::string_view clashMarkPrefix = "clash.";

inline bool isClashMark(const Setting& setting)
{
    return setting.name.starts_with(clashMarkPrefix);
}

inline std::int64_t openClashCount(const Project& project)
{
    return std::ranges::count_if(project.settings, isClashMark);
}

} // namespace hexwright
