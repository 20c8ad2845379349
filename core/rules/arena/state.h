#pragma once

#include "base/random.h"
#include "grid/hex_window.h"
#include "model/limits.h"
#include "rules/arena/ability_state.h"
#include "rules/arena/definition.h"
#include "rules/arena/shared_ways.h"
#include "sim/match.h"

#include <limits>

namespace hexwright::arena {

// A game's state is plain values in dense arrays, so that copying it is a few memcpy calls.

struct Place {
    static constexpr std::uint8_t nobody = limits::seats + 1;

    bool solid = true;                  ///< nobody can walk here: its tile or a spawner blocks, or there is no tile
    bool free = false;                  ///< not solid, and without a unit
    std::uint8_t spawnerDirections = 0; ///< bit d: a spawner stands next to it in direction d
    std::uint8_t seat = nobody;         ///< of its unit
    std::uint8_t moveCost = 1;          ///< as its TileBehaviour's
    bool harmful : 1 = false;           ///< likewise, or its abilities hurt
    bool blocksSight : 1 = false;       ///< its tile or a spawner does
    bool changed : 1 = false;           ///< the tile is no longer the scenario's
    TileTypeIndex tileType = noTile;
    int unit = none;
    int spawner = none;
};

/// The places once more, as the bits that the search for a way reads.
struct Ground {
    HexBitmap free;
    HexBitmap open; ///< not solid
    HexBitmap slow; ///< a step costs more than 1
    HexBitmap harmful;
    HexBitmap treasure;      ///< it gives Rad, or a card that may be good
    bool fitsWindows = true; ///< no step has cost more than 2, which is all that `slow` can tell
};

class Bonuses {
public:
    int& operator[](Stat stat) { return m_amounts[static_cast<int>(stat)]; }
    int operator[](Stat stat) const { return m_amounts[static_cast<int>(stat)]; }
    [[nodiscard]] const auto& amounts() const { return m_amounts; }
    bool operator==(const Bonuses&) const = default;

private:
    std::array<int, namesOf(Stat{}).size()> m_amounts{};
};

/// What `always` abilities give a unit or a breeder at present, whoever bears them.
struct Aura {
    Bonuses bonuses;
    std::uint16_t traits = 0;

    [[nodiscard]] bool has(Trait trait) const { return (traits & traitBit(trait)) != 0; }
    bool operator==(const Aura&) const = default;
};

/// What follows from a unit's card, seat, bonuses and aura. It is kept with the unit, since every action asks for it.
struct Profile {
    std::uint32_t enemySeats = 0; ///< as Seat's
    int maxHp = 0;
    int ap = 0; ///< at the start of a turn
    int armour = 0;
    Attack attack;
    bool affectedByTiles = false; ///< it pays their move cost, and sets them off by a step of its own

    [[nodiscard]] bool opposes(int seat) const { return ((enemySeats >> seat) & 1U) != 0; }
    bool operator==(const Profile&) const = default;
};

struct Unit {
    int id = 0;
    Hex hex = noHex; ///< noHex once it has left the board
    CardIndex card = none;
    std::uint8_t seat = wildSeat;
    std::uint8_t count = 1;
    bool hero = false; ///< its seat's own hero
    bool egg = false;
    bool flipped = false;
    bool downed = false;
    bool acted = false;
    bool leftWithSeat = false;
    std::uint8_t summoned = 0;          ///< of its figures
    std::array<int, largestSwarm> hp{}; ///< the most wounded first
    Bonuses bonuses;
    Profile profile;
    std::array<int, largestSwarm> names{none, none, none}; ///< of the pieces that it is made of
    int route = none;
    int stepsToEnd = Route::notYetOnIt; ///< the nearest that it has been to its route's end
    Hex lastHex = noHex;                ///< once it has left the board
    Aura aura;
    // Only reports read these.
    int wave = 0;        ///< the round of the wave that it, or its maker, came with
    int piece = none;    ///< the start or the named piece that it stands for
    int portrait = none; ///< the piece that it was set up as, whose picture the view shows

    [[nodiscard]] bool onBoard() const { return hex != noHex; }
    /// It can act, guard and disrupt.
    [[nodiscard]] bool able() const { return onBoard() && !egg && !downed; }
    /// It is the seat's to command, and has yet to take this round's turn.
    [[nodiscard]] bool readyFor(int commander) const
    {
        return seat == commander && !hero && !acted && able() && !aura.has(Trait::Stunned);
    }
};

struct Spawner {
    Origin origin;         ///< its hex is noHex once it is destroyed
    CardIndex card = none; ///< `none` for a synthesizer
    CardIndex order = none;
    std::uint8_t payer = wildSeat;
    bool flipped = false;
    bool finished = false;  ///< it has flipped back, and delivers in this update
    bool disrupted = false; ///< a wild breeder, while the test holds
    int hp = 0;
    int name = none;
    std::uint32_t lockedSeats = 0;
    int nextUnitId = 0; ///< when it was placed, which tells its age among the units
    Aura aura;

    [[nodiscard]] bool isBreeder() const { return card != none; }
    [[nodiscard]] bool working() const { return origin.hex != noHex && (isBreeder() || order != none); }
};

struct Seat {
    int team = 0;                 ///< 0 for the wild side
    std::uint32_t enemySeats = 0; ///< bit n for seat n
    int start = none;             ///< its piece
    int hero = none;              ///< its unit, while that is on the board
    CardIndex heroCard = none;
    bool out = true;
    bool passed = false;
    int rad = 0;
    int anger = 0;
    int commandPoints = 0;
    int lives = 0;
    int dueRound = 0;    ///< when its downed hero returns, or is given up
    Bonuses keptBonuses; ///< of a hero that waits to return
};

/// An equipment or item card in a seat's hands, or in the merchant's under wildSeat.
struct Holding {
    int seat = wildSeat;
    CardIndex card = none;
    int copies = 0;

    [[nodiscard]] std::pair<int, CardIndex> key() const { return {seat, card}; }
};

struct DroppedRad {
    Hex hex = noHex;
    int amount = 0;
    int round = 0;
};

struct TimedBonus {
    int lastRound = 0; ///< it runs out in the update after
    int number = 0;    ///< in the order that they were granted
    int unitId = 0;
    Stat stat = Stat::Hp;
    int amount = 0;

    auto operator<=>(const TimedBonus&) const = default;
};

struct TriggerState {
    int kills = 0;
    int setOffBy = none;
    bool met = false;
    bool fired = false; ///< for good or, if it repeats, for this action
    bool spent = false; ///< a counter or a cleared map has fired it, and has held ever since
};

/// The parts of a round, in order.
enum class Stage : std::uint8_t {
    BetweenRounds,
    Flip,
    Hatch,
    Deliver,
    Breed,
    Income,
    Respawn,
    Waves,
    RoundTriggers,
    Event,
    Initiative,
    Heroes,
    Commanded,
    Wild,
    Close,
};

struct Turn {
    int seat = wildSeat; ///< who must choose; wildSeat while the rules go on
    int unit = none;     ///< `none` until a commanding seat has picked one
    int ap = 0;
    int actions = 0;
    int refills = 0;
};

/// All that a player can see.
struct State {
    const Definition* definition = nullptr;
    std::vector<Place> places;
    Ground ground;
    std::vector<Unit> units;      ///< oldest first. Those that left keep their slot until the round ends.
    std::vector<int> playerUnits; ///< the units on the board that are not wild, oldest first
    std::vector<Spawner> spawners;
    std::vector<Seat> seats;             ///< by number, from wildSeat
    std::vector<std::uint8_t> seatOrder; ///< of those with a start, for this round
    std::vector<Holding> holdings;       ///< sorted by key
    std::vector<DroppedRad> drops;
    std::vector<TimedBonus>
        timedBonuses; ///< a heap, with the first to run out on top. Some are of units that have gone.
    std::vector<TriggerState> triggers;
    std::vector<Hex> changedTiles;
    std::vector<Mark> marks;            ///< sorted by bearer. Some are of units that have gone in this round.
    std::vector<int> counters;          ///< the game's
    std::vector<DelayedEffect> delayed; ///< in the order that they were set
    std::vector<int> turnAbilities;     ///< those that have been used or have fired in the turn of turn.unit
    std::vector<Spot> holders;          ///< those that hold, and that turn.unit has stepped next to
    Stir stir;
    SharedWaysHolder sharedWays;
    Occasions occasions = 0;  ///< as the definition's survey has them, at hand for every action
    std::uint16_t traits = 0; ///< likewise
    int round = 0;
    Stage stage = Stage::BetweenRounds;
    int cursor = 0;           ///< how far the stage has got in its list
    std::vector<int> waiting; ///< what it has yet to do of the things that happen at once, the next one last
    Turn turn;
    int actions = 0; ///< of the whole game
    int nextUnitId = 1;
    int bonusesGranted = 0;
    int wildFigures = 0;
    int breedersLeft = 0;
    int nexusTeam = 0;
    int nexusRounds = 0;
    bool breederDestroyed = false;
    bool endingInDoubt = false; ///< something has happened that may end the game
    Outcome outcome;

    [[nodiscard]] const HexGraph& graph() const { return definition->graph; }
    [[nodiscard]] const Settings& settings() const { return definition->settings; }
    [[nodiscard]] const CardRule& card(CardIndex index) const { return definition->cards[index]; }
    [[nodiscard]] const CardRule& cardOf(const Unit& unit) const { return card(unit.card); }
    [[nodiscard]] const AbilityRule& ability(int index) const { return definition->abilities[index]; }
    [[nodiscard]] const SetRule& set(int index) const { return definition->sets[index]; }
    /// Whether some ability of the scenario fires on it, for its bearer or for one that it watches.
    [[nodiscard]] bool anyoneHeeds(Occasion on) const { return (occasions & (ownBit(on) | watchedBit(on))) != 0; }
    [[nodiscard]] bool anyoneCan(Trait trait) const { return (traits & traitBit(trait)) != 0; }
    [[nodiscard]] Cell cellOf(Hex hex) const { return graph().cellOf(hex); }
    [[nodiscard]] const TileBehaviour& tileAt(Hex hex) const
    {
        return definition->tileBehaviours[places[hex].tileType];
    }
    [[nodiscard]] const Unit* unitAt(Hex hex) const
    {
        return places[hex].unit == none ? nullptr : &units[places[hex].unit];
    }
    [[nodiscard]] const Spawner* spawnerAt(Hex hex) const
    {
        return places[hex].spawner == none ? nullptr : &spawners[places[hex].spawner];
    }
    [[nodiscard]] const Unit* heroOf(int seat) const
    {
        return seats[seat].hero == none ? nullptr : &units[seats[seat].hero];
    }
    /// `none` once its slot is gone.
    [[nodiscard]] int unitWithId(int id) const
    {
        const auto found = std::ranges::lower_bound(units, id, {}, &Unit::id);
        return found != units.end() && found->id == id ? static_cast<int>(found - units.begin()) : none;
    }
    [[nodiscard]] bool enemies(int seat, int other) const { return seats[seat].team != seats[other].team; }
};

struct DrawPile {
    std::vector<CardIndex> cards; ///< those before `drawn` are the discards
    int drawn = 0;
    bool shuffled = false;
};

/// All that no player can see. Bots get only the State.
struct Chance {
    Random dice;
    Random shuffler;             ///< apart from the dice, so that a seed deals the same cards however the fights go
    std::uint64_t lots = 0;      ///< decides the order of things that happen at once
    std::vector<DrawPile> piles; ///< follows Definition::decks
};

} // namespace hexwright::arena
