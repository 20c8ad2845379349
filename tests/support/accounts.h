#pragma once

#include "serial/kept_replay.h"
#include "support/replays.h"

namespace hexwright {

/// A game of that bot in every seat, which says that people played it in ten minutes, with a second for each action.
inline Replay replayWithAccount(const Scenario& scenario, const std::string& id, std::uint64_t seed = 1,
                                const std::string& bot = "random")
{
    Replay replay = replayOfPeople(scenario, bot, seed);
    GameAccount& account = replay.account.emplace(GameAccount{id, "2026-03-14", "1 3fa2b1c4", 600});
    for (const RecordedSeat& seat : replay.game.seats) {
        PlayerAccount& player = account.players.emplace_back(PlayerAccount{seat.seat});
        for (const RecordedRound& round : replay.game.rounds)
            player.thinking.insert(player.thinking.end(),
                                   std::ranges::count(round.actions, seat.seat, &RecordedAction::seat), 1000);
    }
    return replay;
}

inline Replay withNote(Replay replay, std::string text, int round = 2, std::optional<Cell> at = {})
{
    replay.account->notes.push_back({1, round, at, std::move(text)});
    return replay;
}

inline Replay brokenOff(Replay replay)
{
    replay.game.rounds.resize(2);
    return replay;
}

} // namespace hexwright
