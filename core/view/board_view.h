#pragma once

#include "model/scenario.h"

namespace hexwright {

/// In drawing order: later kinds lie on top.
enum class TokenKind {
    Start,
    SpawnPoint,
    Breeder,
    Synthesizer,
    Rad,
    Egg,
    Critter,
    Drone,
    Hero,
    RedStone,
    BlueStone,
    Pawn,
    Gunner,
    Figure, ///< of any rules: its picture or else its emblem, in its seat's colour
    Column,
    Garrison,
};

constexpr bool isUnit(TokenKind kind)
{
    return kind >= TokenKind::Egg;
}

constexpr bool isSpawner(TokenKind kind)
{
    return kind == TokenKind::Breeder || kind == TokenKind::Synthesizer;
}

TokenKind tokenKindOf(CardKind figure);

/// The icon of a card of an own kind, or of the kind `unit` by what it is best at.
std::string_view emblemOf(const Card& unit);

struct StatusView {
    std::string card;
    std::string label;
    int roundsLeft = 0; ///< updates until it ends; 0 until it is cured
    Picture picture;

    bool operator==(const StatusView&) const = default;
};

struct CounterView {
    std::string name;
    int value = 0;

    bool operator==(const CounterView&) const = default;
};

/// One thing on a hex, while editing or in a game.
struct Token {
    TokenKind kind = TokenKind::SpawnPoint;
    Cell at;
    int id = 0;          ///< editing: the piece's index; in a game: a unit keeps it as it moves
    int seat = wildSeat; ///< of a spawner: who paid for its order
    int facing = 0;      ///< of a column: where it goes next, or -1 while it stays
    std::string card;    ///< of an egg: what will hatch
    std::string label;   ///< the card's title, a spawn point's name, or the seat of a column away from its tiles
    int count = 1;       ///< figures of a swarm, column or garrison, or Rad on the ground
    int hp = 0;          ///< of a swarm: its most wounded member's
    int maxHp = 0;       ///< 0 where health is not shown
    int stage = 0;       ///< of a critter: how many evolutions lead to its card
    bool flipped = false;
    bool disrupted = false;
    bool downed = false;
    bool active = false;               ///< it is this unit's turn
    std::string making;                ///< of a working spawner: the title of the card on its way
    Picture picture;                   ///< its piece's, or else its card's
    std::vector<StatusView> statuses;  ///< in the order that they were given
    std::vector<CounterView> counters; ///< its own that are not 0, by name
    std::string_view emblem;           ///< an icon for the kind of its troops, or for a marker
    int energy = 0;                    ///< a second bar, such as stamina
    int maxEnergy = 0;                 ///< 0 where it is not shown
    bool spent = false;                ///< it can do no more in this turn
    std::string_view badge;            ///< an icon at a figure's shoulder, such as for what it has just done
    Message (*title)() = nullptr;      ///< of a figure without a card
    int lift = 0;                      ///< the percent of the way up to BoardView::topLevel at which it stands

    bool operator==(const Token&) const = default;
};

/// "Red stone". Empty for a token that has a card, or is not of a board game.
Message boardPieceTitle(const Token& token);

/// With the card's title, picture and emblem.
Token figureOf(const Card& card, int seat);

struct SeatView {
    int seat = 0;
    int team = 0;
    std::string hero; ///< its title
    int hp = 0;
    int maxHp = 0;
    int rad = 0;
    int anger = 0;
    bool out = false;
    std::vector<std::string> holds;    ///< titles of its equipment and items
    int ap = 0;                        ///< left to the unit whose turn it is, if that is this seat's
    int commandPoints = 0;             ///< how many more of its units may take a turn this round
    std::string role;                  ///< in a board game: "red" or "blue", or "first" or "second"
    std::vector<CounterView> counters; ///< what else it has, such as ore, by names that are the same in every language

    bool operator==(const SeatView&) const = default;
};

/// What a game adds to the look of a tile.
struct TileSign {
    Cell at;
    int home = wildSeat; ///< whose home base it is
    int level = 0;       ///< 0 where it does not matter enough to stand out
    bool spawns = false;
    bool produces = false;
    bool dormant = false;
    int hp = 0;    ///< left to a tile that is being claimed
    int maxHp = 0; ///< 0 while it is whole
    int occupier = wildSeat;
    int timer = 0; ///< how long the occupier has stood here
    int timerEnd = 0;
    int strikeIn = 0;        ///< updates until the next delayed effect falls here; 0 for none
    std::string_view emblem; ///< of the unit that it spawns, if that is not the usual one
    Picture picture;         ///< that unit's

    bool operator==(const TileSign&) const = default;
};

/// The way on which a seat sends its units, both ends included.
struct SeatPath {
    int seat = 0;
    std::vector<Cell> cells;

    bool operator==(const SeatPath&) const = default;
};

/// Whose goal an edge of the board is. The colours are roles, which the seats can swap.
enum class GoalOwner { Red, Blue, SeatOne, SeatTwo };

/// One side of a cell on such an edge.
struct GoalEdge {
    Cell at;
    int direction = 0;
    GoalOwner owner = GoalOwner::Red;

    auto operator<=>(const GoalEdge&) const = default;
};

/// Where units arrive that then walk a lane. That decides which way they walk it.
struct LaneArrival {
    int lane = 0; ///< its place among the board's
    Cell at;

    auto operator<=>(const LaneArrival&) const = default;
};

/// Everything that there is to draw. A scenario and a game in progress both give one, so one painter serves both.
struct BoardView {
    GridKind grid = GridKind::Hex;
    std::vector<TileType> tileTypes;
    TileMap tiles;
    std::vector<Lane> lanes;
    std::vector<Area> areas;
    std::vector<Token> tokens;
    std::vector<SeatView> seats; ///< in a game only
    Sketch sketch;               ///< while editing only
    std::vector<TileSign> signs;
    std::vector<SeatPath> paths; ///< in a game only
    std::vector<GoalEdge> goals;
    std::optional<Cell> poison;        ///< whoever takes it loses
    std::vector<Cell> winningLine;     ///< of neighbours, once it has won a game
    std::vector<CounterView> counters; ///< the game's, by name
    bool pointy = false;
    std::vector<DecorationLayer> layers;
    int topLevel = 0;                  ///< above 0, the tiles' levels are heights, which can rise to this
    std::vector<LaneArrival> arrivals; ///< sorted

    [[nodiscard]] Tiling tiling() const { return {grid, pointy}; }
    bool operator==(const BoardView&) const = default;
};

/// What tokens stand on.
BoardView groundOf(const ScenarioBody& scenario);

/// Makes the tiles' levels heights, and stands the tokens that are there on them.
void showHeights(BoardView& view, int topLevel);

/// The board as designed: one token a piece, in the pieces' order.
BoardView viewOf(const Scenario& scenario);

} // namespace hexwright
