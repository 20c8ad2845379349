#include "playback/seat_list.h"

#include "qtbase/text.h"
#include "render/colors.h"

namespace hexwright {

void SeatList::show(const std::vector<SeatView>& seats, const Playback* game)
{
    std::vector<Entry> entries;
    if (!seats.empty()) {
        for (const Standing& standing : game->match().standings()) {
            const std::size_t index = entries.size();
            entries.push_back({seats[index], translated(standing.title), translated(standing.figures),
                               qstring(game->setup().players[index])});
        }
    }
    if (entries.size() != m_seats.size()) {
        beginResetModel();
        m_seats = std::move(entries);
        endResetModel();
    } else if (entries != m_seats) {
        m_seats = std::move(entries);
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
    const auto& [seat, title, figures, player] = m_seats[index.row()];
    switch (role) {
    case Seat: return seat.seat;
    case Tint: return seatColor(seat.seat);
    case Ink: return inkOn(seatColor(seat.seat));
    case Title: return title;
    case Hp: return seat.hp;
    case MaxHp: return seat.maxHp;
    case Figures: return figures;
    case Out: return seat.out;
    case Player: return player;
    default: return {};
    }
}

QHash<int, QByteArray> SeatList::roleNames() const
{
    return {{Seat, "seat"},   {Tint, "tint"},       {Ink, "ink"}, {Title, "title"},  {Hp, "hp"},
            {MaxHp, "maxHp"}, {Figures, "figures"}, {Out, "out"}, {Player, "player"}};
}

} // namespace hexwright
