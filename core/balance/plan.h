#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace hexwright::balance {

/// Who plays. Each list goes through the seats in order, and repeats if it is shorter.
struct Lineup {
    std::vector<std::string> bots;   ///< empty for those of the scenario's targets, or else the rules' default
    std::vector<std::string> heroes; ///< card ids; empty for the starts' own
    // The list moves on by one seat from game to game, and may be longer than the seats.
    bool rotateBots = false;
    bool rotateHeroes = false;
    /// Two seats' heroes rotate through every pairing, both ways round and each against itself. A Batch decides that.
    bool pairHeroes = false;

    bool operator==(const Lineup&) const = default;
};

/// With a scenario, all that decides a batch. Game n has the seed deriveSeed(seed, n).
struct Plan {
    std::uint64_t seed = 1;
    std::int64_t games = 1000;
    Lineup lineup;
    int edition = 1; ///< of the rules and bots; whoever plays it sets it. See model/editions.h
    /// With it, all three skills play: the expert so many games, and the others `games`.
    std::optional<std::int64_t> expertGames;

    bool operator==(const Plan&) const = default;
};

/// Games by their number, from `first` to before `end`.
struct GameRange {
    std::int64_t first = 0;
    std::int64_t end = 0;

    [[nodiscard]] std::int64_t size() const { return end - first; }
};

/// One of `count` nearly equal parts of some games.
struct Shard {
    static constexpr int most = 100'000;

    int index = 0;
    int count = 1;

    [[nodiscard]] GameRange of(std::int64_t games) const
    {
        return {games * index / count, games * (index + 1) / count};
    }
    bool operator==(const Shard&) const = default;
};

} // namespace hexwright::balance
