#pragma once

#include "sitting/page_language.h"
#include "sitting/sitting_game.h"

#include <deque>

namespace hexwright {

/// The last LogLines before that index.
std::string logJson(const SittingGame& game, int seat, int before, const PageLanguage& language);

/// One seat's latest LogLines. Wording them all for each view would be most of its work.
class RecentLog {
public:
    [[nodiscard]] std::string json(const SittingGame& game, int seat, const PageLanguage& language);

private:
    std::deque<std::string> m_lines;
    int m_end = 0; ///< the index after the last
    int m_undos = 0;
};

} // namespace hexwright
