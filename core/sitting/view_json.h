#pragma once

#include "sitting/account_keeper.h"
#include "sitting/seat_sight.h"

namespace hexwright {

/// The View of web/protocol.d.ts. `secondsLeft` is of a timed menu that the seat has open, and `away` has
/// the seatBit() of each person who has gone.
std::string viewJson(const SittingGame& game, const AccountKeeper& account, const SeatSight& sight,
                     std::string_view log, std::int64_t version, std::optional<int> secondsLeft, std::uint32_t away);

/// The action by which a seat can give up now, if any.
std::optional<Action> resignationNow(const SittingGame& game, int seat);

} // namespace hexwright
