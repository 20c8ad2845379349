#include "sitting/proceedings.h"

#include "sitting/sitting_limits.h"

namespace hexwright {
namespace {

Error misfitOfJournal()
{
    return Error(Message::tr("it does not fit the game so far; the scenario or the rules may have changed"));
}

} // namespace

Proceedings::Proceedings(const std::shared_ptr<const RuleSet>& rules, SittingTerms terms,
                         std::span<const std::string> journal, Sitting::Keep keep)
    : m_terms(std::move(terms)), m_keep(std::move(keep)), m_game(rules, m_terms), m_account(m_terms, m_game.players())
{
    for (const std::string& line : journal) {
        try {
            restore(readJournalLine(line));
        } catch (const Error& error) {
            throw Error(error.message(), Message::tr("line %1 of the journal").arg(m_lines + 1));
        }
    }
}

bool Proceedings::play(JournalEntry::Kind kind, std::span<const Action> actions, WallTime now)
{
    JournalEntry entry{kind, now, actions.front().seat};
    if (kind != JournalEntry::Kind::Bot)
        entry.thinking = m_account.thinkingOf(entry.seat, m_game.stepOf(entry.seat), now);
    const SittingGame::Move move = m_game.tryOut(actions);
    if (move.row.actions == 0)
        return false;
    try {
        for (const Action& action : actions.first(move.row.actions))
            entry.texts.push_back(m_game.rules().actionText(action));
        if (m_game.match().moment().round != m_roundChecked || m_game.ended())
            entry.hash = m_game.match().hash();
        keep(entry);
    } catch (...) {
        m_game.withdraw(move);
        throw;
    }
    m_game.confirm(move, kind == JournalEntry::Kind::Act);
    heed(entry);
    return true;
}

void Proceedings::enter(const JournalEntry& entry)
{
    keep(entry);
    heed(entry);
}

void Proceedings::restore(const JournalEntry& entry)
{
    using enum JournalEntry::Kind;
    if (!fits(entry))
        throw misfitOfJournal();
    if (entry.kind == Act || entry.kind == Bot || entry.kind == Timeout)
        restoreMove(entry);
    heed(entry);
}

void Proceedings::restoreMove(const JournalEntry& entry)
{
    std::vector<Action> actions;
    for (const std::string& text : entry.texts) {
        const std::optional<Action> action = m_game.rules().parseAction(entry.seat, text);
        if (!action)
            throw Error(Message::tr("“%1” is not an action of these rules").arg(text));
        actions.push_back(*action);
    }
    const SittingGame::Move move = m_game.tryOut(actions);
    if (move.row.actions != actions.size() || (entry.hash && *entry.hash != m_game.match().hash()))
        throw misfitOfJournal();
    m_game.confirm(move, entry.kind == JournalEntry::Kind::Act);
}

bool Proceedings::fits(const JournalEntry& entry) const
{
    using enum JournalEntry::Kind;
    const bool person = m_game.isPerson(entry.seat);
    switch (entry.kind) {
    case Act:
    case Bot:
    case Timeout: return person == (entry.kind != Bot) && m_game.awaits(entry.seat) && !entry.texts.empty();
    case Undo: return m_game.canUndo(entry.seat);
    case End: return !m_game.ended();
    case Note:
    case Name: return person && entry.texts.size() == 1;
    case Answers: return person && entry.texts.size() <= m_terms.questions.size();
    case Menu: break;
    }
    return person;
}

void Proceedings::keep(const JournalEntry& entry) const
{
    const std::string line = journalLine(entry);
    m_keep({&line, 1});
}

void Proceedings::heed(const JournalEntry& entry)
{
    m_account.add(entry);
    ++m_lines;
    if (entry.hash)
        m_roundChecked = m_game.match().moment().round;
    if (entry.kind == JournalEntry::Kind::Undo)
        m_game.undo();
    if (!m_game.ended() && (entry.kind == JournalEntry::Kind::End || m_lines >= limits::journalLines))
        m_game.breakOff();
}

} // namespace hexwright
