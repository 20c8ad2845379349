#pragma once

#include "model/card_kind.h"
#include "model/properties.h"

#include <optional>
#include <variant>
#include <vector>

namespace hexwright {

// Whom an effect falls on, and the numbers that it reads off the game. ability_kinds.cpp declares the members.

/// The bearer of an ability, or the one whom its occasion is about.
enum class Party { Self, Other };

constexpr auto namesOf(Party /*tag*/)
{
    return std::to_array<std::string_view>({"self", "other"});
}

enum class Allegiance { Both, Enemies, Allies };

constexpr auto namesOf(Allegiance /*tag*/)
{
    return std::to_array<std::string_view>({"both", "enemies", "allies"});
}

enum class Pick { All, Nearest, Weakest, Random };

constexpr auto namesOf(Pick /*tag*/)
{
    return std::to_array<std::string_view>({"all", "nearest", "weakest", "random"});
}

enum class Quantity { Hp, Wounds, Figures, Anger, Seat, Rad, Status, Level, Dealt, Distance, Units, Round, Counter };

constexpr auto namesOf(Quantity /*tag*/)
{
    return std::to_array<std::string_view>({"hp", "wounds", "figures", "anger", "seat", "rad", "status", "level",
                                            "dealt", "distance", "units", "round", "counter"});
}

struct Condition;

/// Some hexes, and those of the units on them that fit. Where it gives several of `within`, `line` and `area`, a hex
/// must lie in each. With none, it is the whole map.
struct UnitSet {
    std::optional<int> within;
    Party around = Party::Self;
    bool centre = false;
    std::optional<int> line;
    std::string area;
    Allegiance side = Allegiance::Both;
    std::optional<CardKind> kind;
    std::string card;
    std::string genus;
    std::string status;
    std::vector<Condition> conditions; ///< "if" in files. In them, `other` is each candidate
    Pick pick = Pick::All;
    int count = 1; ///< how many `pick` takes
    UnknownKeys unknown;

    bool operator==(const UnitSet&) const = default;
};

struct Reading {
    Quantity of = Quantity::Hp;
    std::optional<Party> whose; ///< without it: the game's counter, and anything else of `self`
    std::string card;           ///< the status
    std::string name;           ///< the counter
    UnitSet set;
    int times = 1;
    UnknownKeys unknown;

    bool operator==(const Reading&) const = default;
};

/// In files, the reading's keys and the bounds stand in one object. It has one bound at least.
struct Condition {
    Reading reading;
    std::optional<int> atLeast;
    std::optional<int> atMost;

    bool operator==(const Condition&) const = default;
};

/// An even roll, with both ends.
struct Roll {
    int least = 0;
    int most = 0;

    bool operator==(const Roll&) const = default;
};

using Amount = std::variant<int, Roll, Reading>;
using Recipients = std::variant<Party, UnitSet>;

} // namespace hexwright
