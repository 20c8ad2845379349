#include "playback/play_log.h"

#include "qtbase/text.h"

namespace hexwright {

void PlayLog::setGame(const Playback* game)
{
    beginResetModel();
    m_game = game;
    m_rows = 0;
    m_firstLatest = 0;
    endResetModel();
}

void PlayLog::follow(int since)
{
    const auto log = m_game->log();
    const int rows = static_cast<int>(log.size());
    const int firstLatest =
        static_cast<int>(std::ranges::upper_bound(log, since, {}, &LogEntry::position) - log.begin());
    const int firstChanged = std::min(std::exchange(m_firstLatest, firstLatest), firstLatest);
    const int kept = std::min(rows, m_rows);

    if (rows > m_rows) {
        beginInsertRows({}, m_rows, rows - 1);
        m_rows = rows;
        endInsertRows();
    } else if (rows < m_rows) {
        beginRemoveRows({}, rows, m_rows - 1);
        m_rows = rows;
        endRemoveRows();
    }
    if (firstChanged < kept)
        emit dataChanged(index(firstChanged), index(kept - 1), {Latest});
}

std::span<const LogEntry> PlayLog::latest() const
{
    return m_game == nullptr ? std::span<const LogEntry>() : m_game->log().subspan(m_firstLatest);
}

int PlayLog::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_rows;
}

QVariant PlayLog::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const auto log = m_game->wholeLog();
    const LogEntry& entry = log[index.row()];
    const bool newRound = index.row() == 0 || log[index.row() - 1].round != entry.round;

    switch (role) {
    case Line: return sentence(m_game->rules().describe(entry.event));
    case RoundHeading:
        if (!newRound)
            return QString();
        return entry.round == 0 ? tr("Setup") : tr("Round %1").arg(entry.round);
    case PhaseHeading:
        if (entry.round == 0 || (!newRound && log[index.row() - 1].phase == entry.phase))
            return QString();
        return sentence(m_game->rules().phaseTitle(entry.phase));
    case Latest: return index.row() >= m_firstLatest;
    case Routine:
        return entry.event.type == EventType::Move || entry.event.type == EventType::Wait ||
               entry.event.type == EventType::Initiative || entry.event.type == EventType::Income;
    default: return {};
    }
}

QHash<int, QByteArray> PlayLog::roleNames() const
{
    return {{Line, "line"},
            {RoundHeading, "roundHeading"},
            {PhaseHeading, "phaseHeading"},
            {Latest, "latest"},
            {Routine, "routine"}};
}

} // namespace hexwright
