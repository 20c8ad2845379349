#pragma once

#include "sitting/proceedings.h"

namespace hexwright {

/// The time limits of open menus. A restart forgets them, so that it costs nobody their choice.
class MenuTimers {
public:
    explicit MenuTimers(Proceedings& proceedings) : m_proceedings(proceedings) {}

    [[nodiscard]] std::optional<WallTime> deadline() const;
    [[nodiscard]] std::optional<int> secondsLeft(int seat, WallTime now) const;

    // Each throws what Keep throws.

    /// For a menu that lists this action of a seat that is to act. A count that is under way goes on as it is.
    void open(const Action& offered, WallTime now);
    void tick(WallTime now);

private:
    struct Count {
        int step = 0; ///< it ends when its seat's game has moved on
        WallTime deadline;
        Action offered;
    };

    [[nodiscard]] const Count* countOf(int seat) const;

    Proceedings& m_proceedings;
    std::map<int, Count> m_counts; ///< by seat
};

} // namespace hexwright
