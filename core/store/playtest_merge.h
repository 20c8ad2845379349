#pragma once

#include "store/merge.h"

namespace hexwright {

/// Every game that either added, and none that either removed. They follow the renamings of both.
/// Games with the same replay's id are one, which has the corrections of both and the fuller account.
std::vector<Playtest> mergePlaytests(const Project& base, const Project& ours, const Project& theirs, Notices& notices,
                                     const Clashes& clashes, AlikePlaytests alike);

} // namespace hexwright
