#include "sitting/account_keeper.h"

#include "sim/playback.h"
#include "sitting/sitting_limits.h"

namespace hexwright {
namespace {

using std::chrono::milliseconds;

/// In UTC.
std::string dateOfWallTime(WallTime time)
{
    const std::chrono::year_month_day date(std::chrono::floor<std::chrono::days>(time));
    const auto twoDigits = [](unsigned number) { return std::to_string(100 + number).substr(1); };
    return std::to_string(static_cast<int>(date.year())) + '-' + twoDigits(static_cast<unsigned>(date.month())) + '-' +
           twoDigits(static_cast<unsigned>(date.day()));
}

int withinSilence(std::int64_t thinking)
{
    return static_cast<int>(std::clamp<std::int64_t>(thinking, 0, limits::silence.count()));
}

} // namespace

AccountKeeper::AccountKeeper(const SittingTerms& terms, const std::map<int, std::string>& players) : m_terms(terms)
{
    for (const auto& [seat, player] : players) {
        if (player == personPlayer)
            m_people[seat].account.seat = seat;
    }
}

void AccountKeeper::noteShown(int seat, int step, WallTime now, bool afresh)
{
    const auto found = m_people.find(seat);
    if (found == m_people.end())
        return;
    Person& person = found->second;
    const bool backFromBreak = afresh && now - person.shownAt > limits::silence;
    if (std::exchange(person.shownStep, step) != step || backFromBreak)
        person.shownAt = now;
}

int AccountKeeper::thinkingOf(int seat, int step, WallTime now) const
{
    const Person& person = m_people.at(seat);
    return withinSilence((now - (person.shownStep == step ? person.shownAt : m_lastPlayed.value_or(now))).count());
}

void AccountKeeper::add(const JournalEntry& entry)
{
    using enum JournalEntry::Kind;
    if (entry.kind == Act || entry.kind == Bot || entry.kind == Timeout || entry.kind == Undo)
        countTime(entry);
    if (entry.kind == End && !m_lastPlayed)
        m_lastPlayed = entry.time;
    if (entry.kind == Bot || entry.kind == End || entry.kind == Menu)
        return;

    if (entry.kind == Note || entry.kind == Answers)
        m_hasWords = m_hasWords || !std::ranges::all_of(entry.texts, std::ranges::empty);

    Person& person = m_people.at(entry.seat);
    std::vector<int>& thinking = person.account.thinking;
    if (entry.kind == Undo) {
        person.undoneThinking = withinSilence(person.undoneThinking + thinking.back() + entry.thinking);
        thinking.pop_back();
    } else if (entry.kind == Note) {
        m_noteOrder.emplace_back(entry.seat, person.notes.size());
        person.notes.push_back({entry.seat, entry.round, entry.at, entry.texts.front()});
    } else if (entry.kind == Name) {
        ++person.rewrites;
        person.account.name = entry.texts.front();
    } else if (entry.kind == Answers) {
        ++person.rewrites;
        person.account.answers.clear();
        for (std::size_t index = 0; index < entry.texts.size(); ++index)
            person.account.answers.push_back({m_terms.questions[index], entry.texts[index]});
    } else {
        thinking.push_back(withinSilence(entry.thinking + std::exchange(person.undoneThinking, 0)));
    }
}

const PlayerAccount* AccountKeeper::playerAt(int seat) const
{
    const auto person = m_people.find(seat);
    return person == m_people.end() ? nullptr : &person->second.account;
}

std::span<const PlayerNote> AccountKeeper::notesOf(int seat) const
{
    const auto person = m_people.find(seat);
    return person == m_people.end() ? std::span<const PlayerNote>() : person->second.notes;
}

GameAccount AccountKeeper::account() const
{
    GameAccount account{m_terms.id, m_lastPlayed ? dateOfWallTime(*m_lastPlayed) : "", m_terms.revision,
                        static_cast<int>(std::chrono::round<std::chrono::seconds>(m_played).count())};
    for (const auto& [seat, person] : m_people)
        account.players.push_back(person.account);
    for (const auto& [seat, place] : m_noteOrder)
        account.notes.push_back(m_people.at(seat).notes[place]);
    return account;
}

/// At the start and after a break, play begins when a person is shown the position.
void AccountKeeper::countTime(const JournalEntry& entry)
{
    const milliseconds gap = std::max(entry.time - m_lastPlayed.value_or(entry.time), milliseconds(0));
    if (m_begun && gap <= limits::silence)
        m_played += gap;
    else if (entry.thinking < limits::silence.count())
        m_played += milliseconds(entry.thinking);
    m_begun = m_begun || entry.kind != JournalEntry::Kind::Bot;
    m_lastPlayed = entry.time;
}

} // namespace hexwright
