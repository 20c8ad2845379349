#pragma once

#include "sitting/account_keeper.h"
#include "sitting/sitting_game.h"

namespace hexwright {

/// All of a sitting that its journal holds. Nothing changes before the journal has it.
class Proceedings {
public:
    /// Throws an Error for terms or a journal that do not fit the rules.
    Proceedings(const std::shared_ptr<const RuleSet>& rules, SittingTerms terms, std::span<const std::string> journal,
                Sitting::Keep keep);
    Proceedings(const Proceedings&) = delete;
    Proceedings& operator=(const Proceedings&) = delete;

    [[nodiscard]] const SittingTerms& terms() const { return m_terms; }
    [[nodiscard]] const SittingGame& game() const { return m_game; }
    [[nodiscard]] const AccountKeeper& account() const { return m_account; }
    /// How many lines the journal has.
    [[nodiscard]] int lines() const { return m_lines; }

    void noteShown(int seat, WallTime now, bool afresh) { m_account.noteShown(seat, m_game.stepOf(seat), now, afresh); }

    // Each throws what Keep throws, and then nothing has happened.

    /// Plays the actions of a seat that is to act. False if the first is refused.
    bool play(JournalEntry::Kind kind, std::span<const Action> actions, WallTime now);
    /// An entry without actions, which fits the game as it stands.
    void enter(const JournalEntry& entry);

private:
    void restore(const JournalEntry& entry);
    void restoreMove(const JournalEntry& entry);
    [[nodiscard]] bool fits(const JournalEntry& entry) const;
    void keep(const JournalEntry& entry) const;
    void heed(const JournalEntry& entry);

    SittingTerms m_terms;
    Sitting::Keep m_keep;
    SittingGame m_game;
    AccountKeeper m_account;
    int m_lines = 0;
    int m_roundChecked = 0;
};

} // namespace hexwright
