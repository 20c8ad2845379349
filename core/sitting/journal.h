#pragma once

#include "base/enum_names.h"
#include "sitting/sitting.h"

namespace hexwright {

/// One thing that has happened at a sitting.
struct JournalEntry {
    enum class Kind { Act, Bot, Timeout, Undo, Menu, End, Note, Name, Answers };

    Kind kind = Kind::Act;
    WallTime time;
    int seat = watcher;
    std::vector<std::string> texts;    ///< actions in the rules' notation, or what a person has typed
    int thinking = 0;                  ///< in milliseconds
    std::optional<std::uint64_t> hash; ///< of the match after it, once a round
    // Of a note.
    int round = 0;
    std::optional<Cell> at;
};

constexpr auto namesOf(JournalEntry::Kind /*tag*/)
{
    return std::to_array<std::string_view>({"act", "bot", "timeout", "undo", "menu", "end", "note", "name", "answers"});
}

std::string journalLine(const JournalEntry& entry);
/// Throws an Error that names the cause.
JournalEntry readJournalLine(std::string_view line);

} // namespace hexwright
