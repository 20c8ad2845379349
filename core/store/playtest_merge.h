#pragma once

#include "store/merge.h"

namespace hexwright {

/// Every game that either added, and none that either removed. They follow the renamings of both.
std::vector<Playtest> mergePlaytests(const Project& base, const Project& ours, const Project& theirs, Notices& notices,
                                     AlikePlaytests alike);

} // namespace hexwright
