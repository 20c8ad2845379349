#include "playback/play_log.h"

#include "qtbase/text.h"
#include "sim/offers.h"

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
}

void PlayLog::follow(int since)
{
    const auto log = m_game->log();
    const int rows = static_cast<int>(log.size());
    // A secret choice shows nothing, so what came before it stays on view.
    const auto lastOpen =
        std::find_if(log.rbegin(), log.rend(), [this](const LogEntry& entry) { return !isMasked(*m_game, entry); });
    if (lastOpen != log.rbegin() && lastOpen != log.rend())
        since = std::min(since, lastOpen->position - 1);
    const int firstLatest =
        static_cast<int>(std::ranges::upper_bound(log, since, {}, &LogEntry::position) - log.begin());
    const int firstChanged = std::min(std::exchange(m_firstLatest, firstLatest), firstLatest);
    const int kept = std::min(rows, rowCount());
    announceCount(rows);
    announceChanged(firstChanged, kept - firstChanged);
}

std::span<const LogEntry> PlayLog::latest() const
{
    return m_game == nullptr ? std::span<const LogEntry>() : m_game->log().subspan(m_firstLatest);
}

QVariant PlayLog::entryAt(int row) const
{
    const auto log = m_game->wholeLog();
    const LogEntry& entry = log[row];
    LoggedEvent line{.text = isMasked(*m_game, entry) ? tr("Seat %1 has chosen").arg(entry.event.subject.seat)
                                                      : sentence(m_game->rules().describe(entry.event)),
                     .latest = row >= m_firstLatest};
    line.routine = entry.kind->has(EventKind::Routine);
    const bool newRound = row == 0 || log[row - 1].round != entry.round;
    if (newRound)
        line.roundHeading = entry.round == 0 ? tr("Setup") : tr("Round %1").arg(entry.round);
    if (entry.round > 0 && (newRound || log[row - 1].phase != entry.phase))
        line.phaseHeading = sentence(m_game->rules().presenter().phaseTitle(entry.phase));
    return QVariant::fromValue(line);
}

} // namespace hexwright
