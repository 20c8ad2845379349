#include "playback/seat_list.h"

#include "qtbase/text.h"

namespace hexwright {

std::vector<SeatEntry> seatEntriesOf(const std::vector<SeatView>& seats, const Playback& game)
{
    std::vector<SeatEntry> entries;
    if (seats.empty())
        return entries;
    for (const Standing& standing : game.rules().presenter().standings(game.match())) {
        const SeatView& seat = seats[entries.size()];
        entries.push_back({.key = QString::number(seat.seat),
                           .seat = seat.seat,
                           .badge = Badge::ofSeat(seat.seat),
                           .title = translated(standing.title),
                           .figures = translated(standing.figures),
                           .player = qstring(game.setup().players[entries.size()]),
                           .health = seat.maxHp > 0 ? std::clamp(1.0 * seat.hp / seat.maxHp, 0.0, 1.0) : -1,
                           .out = seat.out});
    }
    return entries;
}

} // namespace hexwright
