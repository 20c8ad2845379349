#pragma once

#include "grid/cell.h"
#include "model/picture.h"
#include "model/properties.h"

#include <vector>

namespace hexwright {

enum class PieceKind { Start, Breeder, Synthesizer, Spawn, Unit };

constexpr auto namesOf(PieceKind /*tag*/)
{
    return std::to_array<std::string_view>({"start", "breeder", "synthesizer", "spawn", "unit"});
}

constexpr bool isSpawner(PieceKind kind)
{
    return kind == PieceKind::Breeder || kind == PieceKind::Synthesizer;
}

/// A hex holds one spawner and one unit. A start stands for its hero, and a spawn point blocks nothing.
constexpr bool canShareHex(PieceKind a, PieceKind b)
{
    return a == PieceKind::Spawn || b == PieceKind::Spawn || isSpawner(a) != isSpawner(b);
}

constexpr int wildSeat = 0;

struct Piece {
    PieceKind kind = PieceKind::Spawn;
    Cell at;
    std::string name;                 ///< what waves, effects and triggers call it
    std::string card;                 ///< start, breeder, unit
    int seat = wildSeat;              ///< start, unit
    int team = 0;                     ///< start; 0 stands for its seat
    int rad = 0;                      ///< start
    int facing = 0;                   ///< a direction: where it first tries to push a unit that it spawns on
    int count = 1;                    ///< unit
    bool flipped = false;             ///< breeder: it is a round ahead
    std::string lane;                 ///< breeder: its young follow that lane
    std::vector<std::string> heroes;  ///< start: what the seat may play in place of `card`
    std::vector<std::string> loadout; ///< start: equipment and items
    Picture picture;                  ///< in place of its card's
    Properties properties;
    UnknownKeys unknown;

    [[nodiscard]] int teamOrSeat() const { return team == 0 ? seat : team; }

    bool operator==(const Piece&) const = default;
};

/// The heroes that a start offers, its default first.
inline std::vector<std::string> heroesOf(const Piece& start)
{
    std::vector<std::string> heroes = start.heroes;
    if (!start.card.empty()) {
        std::erase(heroes, start.card);
        heroes.insert(heroes.begin(), start.card);
    }
    return heroes;
}

} // namespace hexwright
