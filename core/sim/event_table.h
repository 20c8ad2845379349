#pragma once

#include "base/message.h"
#include "sim/event.h"

#include <optional>

namespace hexwright {

/// All that code outside a rule set knows of one type of its events.
struct EventKind {
    enum Trait : unsigned {
        Routine = 1U << 0U,  ///< a log plays it down
        Secret = 1U << 1U,   ///< only the subject's seat may hear of it
        IsAction = 1U << 2U, ///< one of the steps, attacks and orders by which a batch measures a game's work
        Fails = 1U << 3U,    ///< nothing came of it, so its cards took no part
        Walks = 1U << 4U,    ///< the subject goes from `from` to `at`
        Enters = 1U << 5U,   ///< traffic on `at`
        Spawns =
            1U << 6U, ///< a new unit stands on `at`. Under rules with waves, `detail` is the piece that it came from
        Strikes = 1U << 7U, ///< a blow from `from` at `at`, between the subject's seat and the object's
        Harms = 1U << 8U,   ///< by `amount`
        Kills = 1U << 9U,
        Losses = 1U << 10U,  ///< it counts `amount` times. A seat as its object has captured them.
        Changes = 1U << 11U, ///< what is on `at` is worth a look
        Invokes = 1U << 12U, ///< an ability goes off on `from`, and is about `at`
        Heals = 1U << 13U,   ///< by `amount`
        Counts = 1U << 14U,  ///< without a reason, it adds `amount` to the game's counter `detail` of countersIn()
        Wounds = 1U << 15U,  ///< it has a `healthLost` and may have a `dealer`
        Fires = 1U << 16U,   ///< the scenario's trigger `detail` goes off
    };

    EventCode type;
    std::string_view id; ///< in files. Kinds that share one are counted together.
    Message title;
    unsigned traits = 0;
    std::optional<int> milestone; ///< an index of EventTable::milestones

    [[nodiscard]] bool has(unsigned anyOf) const { return (traits & anyOf) != 0; }
};

/// Events that a timeline marks, and that a game can run until.
struct MilestoneKind {
    std::string_view icon;    ///< of resources/icons/board
    std::uint32_t onDark = 0; ///< 0xRRGGBB
    std::uint32_t onLight = 0;
    Message runUntil;
    Message endFirst;
    Message personFirst;
};

/// A row of a batch's report.
struct ReportedEvent {
    EventCode type;
    Message plural;
};

/// The events of one rule set.
struct EventTable {
    /// `own` follows the rule set's enum, which is also their order in files.
    explicit EventTable(std::initializer_list<EventKind> own);

    [[nodiscard]] const EventKind& operator[](EventCode type) const { return kinds[type.row]; }

    std::vector<EventKind> kinds;
    std::vector<MilestoneKind> milestones; ///< at most five
    std::vector<ReportedEvent> reported;
    std::vector<EventCode> worthChecking; ///< suggested for a saved check
};

} // namespace hexwright
