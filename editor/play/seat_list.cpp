#include "play/seat_list.h"

#include "qtbase/text.h"
#include "render/colors.h"

namespace hexwright {

void SeatList::show(const std::vector<SeatView>& seats, const std::vector<std::string>& players)
{
    if (seats.size() != m_seats.size()) {
        beginResetModel();
        m_seats = seats;
        m_players = players;
        endResetModel();
    } else if (seats != m_seats || players != m_players) {
        m_seats = seats;
        m_players = players;
        emit dataChanged(index(0), index(rowCount() - 1));
    }
}

int SeatList::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_seats.size());
}

QVariant SeatList::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const SeatView& seat = m_seats[index.row()];
    switch (role) {
    case Seat: return seat.seat;
    case Tint: return seatColor(seat.seat);
    case Ink: return inkOn(seatColor(seat.seat));
    case Hero: return qstring(seat.hero);
    case Hp: return seat.hp;
    case MaxHp: return seat.maxHp;
    case Rad: return seat.rad;
    case Out: return seat.out;
    case Player: return qstring(m_players[index.row()]);
    default: return {};
    }
}

QHash<int, QByteArray> SeatList::roleNames() const
{
    return {{Seat, "seat"},   {Tint, "tint"}, {Ink, "ink"}, {Hero, "hero"},    {Hp, "hp"},
            {MaxHp, "maxHp"}, {Rad, "rad"},   {Out, "out"}, {Player, "player"}};
}

} // namespace hexwright
