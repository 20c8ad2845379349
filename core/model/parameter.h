#pragma once

#include "base/message.h"
#include "model/limits.h"
#include "model/scenario.h"

#include <algorithm>
#include <functional>
#include <variant>

namespace hexwright {

enum class ReferenceKind { Card, SpawnPoint, Lane, Area, Piece, TileType, Deck, Counter };

/// What a text is the name of.
struct Referent {
    ReferenceKind kind = ReferenceKind::Card;
    std::vector<CardKind> offered;            ///< the kinds of card that a form lists
    std::vector<CardKind> accepted = offered; ///< those that the checks let pass; empty for any
};

enum class Presence {
    Defaulted, ///< its default is a value like any other, which files leave out
    Stated,    ///< the same, but files state it
    Optional,  ///< leaving it out has a meaning of its own, such as "any" or "for good"
    Required,  ///< a name without which the thing is incomplete
};

template <typename Thing, typename... Values>
using MemberOf = std::variant<Values Thing::*...>;

/// The types of the members that a thing declares.
template <typename Thing>
struct Declared {
    using Member = MemberOf<Thing, int, std::string>;
};

template <>
struct Declared<Effect> {
    using Member = MemberOf<Effect, int, std::optional<int>, std::string, Stat, Trait, std::optional<Party>,
                            std::optional<Cell>, Amount, Recipients>;
};

template <>
struct Declared<Ability> {
    using Member = MemberOf<Ability, int, std::string, Aiming, std::optional<UnitSet>, std::vector<Condition>,
                            std::vector<Effect>>;
};

template <>
struct Declared<UnitSet> {
    using Member = MemberOf<UnitSet, int, std::optional<int>, bool, std::string, Party, Allegiance, Pick,
                            std::optional<CardKind>, std::vector<Condition>>;
};

template <>
struct Declared<Reading> {
    using Member = MemberOf<Reading, int, std::string, std::optional<Party>, UnitSet>;
};

template <>
struct Declared<Condition> {
    using Member = MemberOf<Condition, std::optional<int>>;
};

/// The one declaration of a member of a card, an ability, an effect or their like. It drives files, tables' cells,
/// forms, references, checks, exports, the schema and the manual. Its default is its value in `Thing{}`.
template <typename Thing, typename Member = typename Declared<Thing>::Member>
struct Parameter {
    std::string_view id;
    Member member;
    Message title;
    Message help;
    int min = 0; ///< of a number in a file
    int max = limits::number;
    int minOffered = min; ///< by a form. An optional number that is left out shows as this
    int maxOffered = max;
    Presence presence = Presence::Defaulted;
    std::optional<Referent> names;
    Message noName = Message::tr("None"); ///< the choice that leaves an optional name out
    bool isMultiline = false;
    bool isKeyless = false; ///< in a table's cell, its value needs no "key="
    bool isRare = false;    ///< a form leaves it out until it is set or asked for

    /// Calls use(the member of `thing`).
    auto visit(auto& thing, const auto& use) const
    {
        return std::visit([&](auto part) { return use(thing.*part); }, member);
    }

    template <typename Value>
    [[nodiscard]] bool holds() const
    {
        return std::visit([](auto part) { return std::is_same_v<decltype(part), Value Thing::*>; }, member);
    }

    [[nodiscard]] bool refersTo(ReferenceKind kind) const { return names && names->kind == kind; }

    /// It must hold a text.
    auto& textIn(auto& thing) const
    {
        std::string Thing::* text = nullptr;
        std::visit(
            [&](auto part) {
                if constexpr (std::is_same_v<decltype(part), std::string Thing::*>)
                    text = part;
            },
            member);
        return thing.*text;
    }

    [[nodiscard]] bool sameIn(const Thing& a, const Thing& b) const
    {
        return std::visit([&](auto part) { return a.*part == b.*part; }, member);
    }

    [[nodiscard]] bool isSetIn(const Thing& thing) const
    {
        static const Thing blank;
        return !sameIn(thing, blank);
    }

    void copy(const Thing& from, Thing& to) const
    {
        std::visit([&](auto part) { to.*part = from.*part; }, member);
    }

    // Changed copies, for declaring it, and for a kind that takes it in a way of its own.
    [[nodiscard]] Parameter from(int least) const { return with(&Parameter::minOffered, least); }
    [[nodiscard]] Parameter naming(const Referent& referent) const { return with(&Parameter::names, referent); }
    [[nodiscard]] Parameter explained(const Message& text) const { return with(&Parameter::help, text); }
    [[nodiscard]] Parameter multiline() const { return with(&Parameter::isMultiline, true); }
    [[nodiscard]] Parameter keyless() const { return with(&Parameter::isKeyless, true); }
    [[nodiscard]] Parameter rare() const { return with(&Parameter::isRare, true); }
    [[nodiscard]] Parameter stated() const { return with(&Parameter::presence, Presence::Stated); }
    [[nodiscard]] Parameter required() const { return with(&Parameter::presence, Presence::Required); }
    [[nodiscard]] Parameter optional() const { return with(&Parameter::presence, Presence::Optional); }
    [[nodiscard]] Parameter orAny() const { return optional().with(&Parameter::noName, Message::tr("Any")); }

private:
    [[nodiscard]] Parameter with(auto part, const auto& value) const
    {
        Parameter changed = *this;
        changed.*part = value;
        return changed;
    }
};

template <typename Thing>
using Parameters = std::vector<Parameter<Thing>>;

/// Null if there is none.
template <typename Key>
const Key* findParameter(const std::vector<Key>& parameters, std::string_view id)
{
    const auto found = std::ranges::find(parameters, id, &Key::id);
    return found == parameters.end() ? nullptr : &*found;
}

/// Otherwise in the same order.
template <typename Thing>
Parameters<Thing> movedToFront(Parameters<Thing> parameters, const auto& goesFirst)
{
    for (auto front = parameters.begin(), each = front; each != parameters.end(); ++each) {
        if (std::invoke(goesFirst, *each))
            std::rotate(front++, each, each + 1);
    }
    return parameters;
}

} // namespace hexwright
