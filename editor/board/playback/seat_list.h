#pragma once

#include "sim/playback.h"

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace hexwright {

/// How each seat of a game stands.
class SeatList : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A PlayController has one")

public:
    enum Role { Seat = Qt::UserRole, Tint, Ink, Title, Hp, MaxHp, Figures, Out, Player };

    /// `seats` are of the game's view. Without any, the game may be null.
    void show(const std::vector<SeatView>& seats, const Playback* game);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

private:
    struct Entry {
        SeatView seat;
        QString title;
        QString figures;
        QString player;

        bool operator==(const Entry&) const = default;
    };

    std::vector<Entry> m_seats;
};

} // namespace hexwright
