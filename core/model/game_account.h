#pragma once

#include "grid/cell.h"
#include "model/properties.h"

#include <optional>
#include <string>
#include <vector>

namespace hexwright {

struct PlayerNote {
    int seat = 0;
    int round = 0;
    std::optional<Cell> at;
    std::string text;
    UnknownKeys unknown;

    bool operator==(const PlayerNote&) const = default;
};

struct PlayerAnswer {
    std::string question; ///< as it was asked
    std::string text;
    UnknownKeys unknown;

    bool operator==(const PlayerAnswer&) const = default;
};

struct PlayerAccount {
    int seat = 0;
    std::string name; ///< empty unless they gave one
    /// In milliseconds, for each of the seat's recorded actions. 0 for one that was no choice of its own, such as the
    /// further steps of a walk.
    std::vector<int> thinking;
    std::vector<PlayerAnswer> answers;
    UnknownKeys unknown;

    bool operator==(const PlayerAccount&) const = default;
};

/// What the people of a game add to its moves: their time and their words.
struct GameAccount {
    std::string id;                     ///< tells this game from all others, and gives away neither its seed nor a link
    std::string date;                   ///< of its last action: "2026-03-14"
    std::string revision;               ///< as Playtest::revision
    int seconds = 0;                    ///< of play, without breaks
    std::vector<PlayerAccount> players; ///< the people, by seat
    std::vector<PlayerNote> notes;
    UnknownKeys unknown;

    bool operator==(const GameAccount&) const = default;
};

} // namespace hexwright
