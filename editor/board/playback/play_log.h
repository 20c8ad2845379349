#pragma once

#include "sim/playback.h"

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace hexwright {

/// A game's log, a row an event. A sentence is made only when a view asks for it.
class PlayLog : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A PlayController has one")

public:
    enum Role {
        Line = Qt::DisplayRole,
        RoundHeading = Qt::UserRole, ///< empty unless the row is its round's first
        PhaseHeading,                ///< the same for its phase
        Latest,                      ///< it happened in the last step
        Routine,                     ///< a move or the like, which a reader skims
    };

    /// The game, which may be null, must live until the next call.
    void setGame(const Playback* game);
    /// Catches up with the game. What happened after position `since` is the latest.
    void follow(int since);
    [[nodiscard]] std::span<const LogEntry> latest() const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

private:
    const Playback* m_game = nullptr;
    int m_rows = 0;
    int m_firstLatest = 0;
};

} // namespace hexwright
