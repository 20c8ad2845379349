#include "playback/play_log.h"

#include "qtbase/text.h"
#include "sim/real_time.h"

namespace hexwright {
namespace {

/// All seats look at this one screen.
bool isMasked(const Playback& game, const LogEntry& entry)
{
    return !entry.isSeenBy(watcher) && choosesInSecret(game.rules());
}

} // namespace

void PlayLog::setGame(const Playback* game)
{
    m_game = game;
    m_firstLatest = 0;
    announceReset(0);
    m_places.clear();
}

void PlayLog::follow(int since)
{
    const auto log = m_game->log();
    if (isRealTime(m_game->rules())) {
        m_places.clear();
        int place = 0;
        for (const LogEntry& entry : m_game->wholeLog()) {
            if (!entry.kind->has(EventKind::Routine))
                m_places.push_back(place);
            ++place;
        }
        m_places.push_back(place);
    }
    const int rows = rowsFor(static_cast<int>(log.size()));
    // A secret choice shows nothing, so what came before it stays on view.
    const auto lastOpen =
        std::find_if(log.rbegin(), log.rend(), [this](const LogEntry& entry) { return !isMasked(*m_game, entry); });
    if (lastOpen != log.rbegin() && lastOpen != log.rend())
        since = std::min(since, lastOpen->position - 1);
    const int firstLatest =
        static_cast<int>(std::ranges::upper_bound(log, since, {}, &LogEntry::position) - log.begin());
    const int firstChanged = rowsFor(std::min(std::exchange(m_firstLatest, firstLatest), firstLatest));
    const int kept = std::min(rows, rowCount());
    announceCount(rows);
    announceChanged(firstChanged, kept - firstChanged);
}

std::span<const LogEntry> PlayLog::latest() const
{
    return m_game == nullptr ? std::span<const LogEntry>() : m_game->log().subspan(m_firstLatest);
}

int PlayLog::rowsFor(int entries) const
{
    return m_places.empty() ? entries
                            : static_cast<int>(std::ranges::lower_bound(m_places, entries) - m_places.begin());
}

QVariant PlayLog::entryAt(int row) const
{
    const LogEntry& entry = entryOf(row);
    LoggedEvent line{.text = isMasked(*m_game, entry) ? tr("Seat %1 has chosen").arg(entry.event.subject.seat)
                                                      : sentence(m_game->rules().describe(entry.event)),
                     .latest = row >= rowsFor(m_firstLatest)};
    line.routine = entry.kind->has(EventKind::Routine);
    const bool newRound = row == 0 || entryOf(row - 1).round != entry.round;
    if (newRound)
        line.roundHeading =
            entry.round == 0 ? tr("Setup") : translated(roundTitle(m_game->rules().scenario(), entry.round));
    if (entry.round > 0 && !isRealTime(m_game->rules()) && (newRound || entryOf(row - 1).phase != entry.phase))
        line.phaseHeading = sentence(m_game->rules().presenter().phaseTitle(entry.phase));
    return QVariant::fromValue(line);
}

} // namespace hexwright
