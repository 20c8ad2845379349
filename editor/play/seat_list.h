#pragma once

#include "model/board_view.h"

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace hexwright {

/// How each seat of a game stands.
class SeatList : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A PlayController has one")

public:
    enum Role { Seat = Qt::UserRole, Tint, Ink, Hero, Hp, MaxHp, Rad, Out, Player };

    /// `players` names who plays each of `seats`.
    void show(const std::vector<SeatView>& seats, const std::vector<std::string>& players);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

private:
    std::vector<SeatView> m_seats;
    std::vector<std::string> m_players;
};

} // namespace hexwright
