#pragma once

#include "model/ability.h"
#include "model/own_kind.h"
#include "model/picture.h"
#include "model/properties.h"

#include <vector>

namespace hexwright {

/// Bonuses that a hero gains on reaching some anger.
struct Temper {
    std::string name;
    int anger = 0;
    int hp = 0;
    int ap = 0;
    int damage = 0;
    UnknownKeys unknown;

    bool operator==(const Temper&) const = default;
};

/// cardFields() declares what each member means and which kinds use it.
struct Card {
    std::string id;
    std::string name; ///< empty stands for the id
    CardKind kind = CardKind::Other;
    std::string text;
    int cost = 0;
    int hp = 0;
    int ap = 0;
    int armour = 0;
    int minDamage = 0;
    int maxDamage = 0;
    int range = 1;
    int attackAp = 1;
    int push = 0;
    int bounty = 0;
    int speed = 100;
    int carries = 0;
    int builds = 0;
    std::vector<Temper> tempers;
    std::string genus;
    bool swarm = false;
    std::string evolvesTo;
    std::string spawns;
    std::vector<Effect> effects;
    std::vector<Ability> abilities;
    Picture picture;
    std::string layout; ///< empty for that of its kind
    Properties properties;
    UnknownKeys unknown;
    const OwnKind* ownKind = nullptr; ///< where that is its kind, `kind` is what it plays as
    Options stats;                    ///< those of its own kind that differ from their defaults

    [[nodiscard]] const std::string& title() const { return name.empty() ? id : name; }
    [[nodiscard]] AnyKind exactKind() const { return ownKind == nullptr ? AnyKind(kind) : AnyKind(ownKind); }
    /// Keeps only the stats that the new kind has too, with values that it allows.
    void setKind(AnyKind newKind);
    /// An id that its kind has no stat for, or a value that the stat refuses, leaves the default.
    void setStat(std::string_view stat, const OptionValue& value);
    /// Null if its kind has none of that id.
    [[nodiscard]] const OptionSpec* findStat(std::string_view stat) const;

    bool operator==(const Card&) const = default;
};

/// Each card's place in `cards`. The keys point into them.
inline std::map<std::string_view, int> indexById(std::span<const Card> cards)
{
    std::map<std::string_view, int> index;
    for (std::size_t i = 0; i < cards.size(); ++i)
        index.emplace(cards[i].id, static_cast<int>(i));
    return index;
}

/// For each of `cards`, how many evolutions lead to it, up to three.
std::vector<int> evolutionStages(std::span<const Card> cards);

} // namespace hexwright
