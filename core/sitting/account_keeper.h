#pragma once

#include "sitting/journal.h"

namespace hexwright {

/// Draws up a game's account from its journal, and keeps each person's clock.
class AccountKeeper {
public:
    /// `players` is by seat.
    AccountKeeper(const SittingTerms& terms, const std::map<int, std::string>& players);

    /// The seat has been sent the position `step`, in which it is to act. No journal keeps this.
    void noteShown(int seat, int step, WallTime now, bool afresh);
    /// For the seat's choice in that position, in milliseconds.
    [[nodiscard]] int thinkingOf(int seat, int step, WallTime now) const;

    /// One that is a person's must be of a person's seat.
    void add(const JournalEntry& entry);

    [[nodiscard]] bool begun() const { return m_begun || m_hasWords; }
    /// Null for a bot or a watcher.
    [[nodiscard]] const PlayerAccount* playerAt(int seat) const;
    [[nodiscard]] std::span<const PlayerNote> notesOf(int seat) const;
    /// How often it has sent a name or answers.
    [[nodiscard]] int rewritesOf(int seat) const { return m_people.at(seat).rewrites; }
    /// With one time of thinking for each call to act.
    [[nodiscard]] GameAccount account() const;

private:
    struct Person {
        PlayerAccount account;
        std::vector<PlayerNote> notes;
        int rewrites = 0;
        int undoneThinking = 0; ///< it goes to the choice that takes the place of the undone one
        int shownStep = -1;
        WallTime shownAt;
    };

    void countTime(const JournalEntry& entry);

    const SittingTerms& m_terms;
    std::map<int, Person> m_people;
    std::vector<std::pair<int, std::size_t>> m_noteOrder; ///< a seat, and a place in its notes
    bool m_begun = false;
    bool m_hasWords = false; ///< one who never found out how to move has the most to tell
    std::optional<WallTime> m_lastPlayed;
    std::chrono::milliseconds m_played{};
};

} // namespace hexwright
