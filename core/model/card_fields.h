#pragma once

#include "model/parameter.h"

namespace hexwright {

struct CardUse;

using CardParameter = Parameter<Card, MemberOf<Card, int, bool, std::string, CardKind, std::vector<Temper>,
                                               std::vector<Effect>, std::vector<Ability>, Picture, Properties>>;

/// A member of Card, or a stat of a rule set's own kind. It also drives the store and a scenario's overrides.
/// A stat's `member` is null, and tells only its type: it has no visit() and no textIn().
struct CardField : CardParameter {
    std::vector<CardKind> kinds;      ///< the built-in ones that use it; empty for all
    const OptionSpec* stat = nullptr; ///< it stands for the stat of this id of any kind that has one

    [[nodiscard]] bool usedBy(AnyKind kind) const;
    /// A stat, or a field of units. Other cards often have data of the designer's own by such a name.
    [[nodiscard]] bool isParticular() const
    {
        return stat != nullptr || (kinds.size() == 1 && kinds.front() == CardKind::Unit);
    }
    /// As `kind` declares it, with its help and its range; as it is, if that kind does not.
    [[nodiscard]] const CardField& on(AnyKind kind) const;

    /// A number, a switch, a text or the kind.
    [[nodiscard]] bool isPlain() const;
    /// Of a plain one. A kind is its name.
    [[nodiscard]] OptionValue valueIn(const Card& card) const;
    [[nodiscard]] int numberIn(const Card& card) const;
    /// Of a number, a switch or a text, with a value of that type.
    void set(Card& card, const OptionValue& value) const;

    [[nodiscard]] bool sameIn(const Card& a, const Card& b) const;
    [[nodiscard]] bool isSetIn(const Card& card) const;
    /// A stat is copied only to a card whose kind has it, so copy the kind first.
    void copy(const Card& from, Card& to) const;
};

/// The members of Card but the id, in the order of files and forms.
const std::vector<CardField>& cardFields();
const CardField* findCardField(std::string_view id);

/// cardFields() as `kind` explains them, with its stats after the numbers. A card may have set some that it does not
/// use.
const std::vector<CardField>& fieldsOf(AnyKind kind);
inline const std::vector<CardField>& fieldsOf(const Card& card)
{
    return fieldsOf(card.exactKind());
}

/// cardFields() with the stats of these kinds, each id once.
std::vector<const CardField*> fieldsAmong(std::span<const AnyKind> kinds);

std::span<const AnyKind> builtInKinds();
/// Each once, in their order.
std::vector<AnyKind> kindsOf(std::span<const Card> cards);
/// In any letter case. Throws an Error that lists the names, for one that is none.
AnyKind kindNamed(std::string_view name, std::span<const AnyKind> kinds);

/// Makes the use override one more field, with its value in `wanted`.
void addOverride(CardUse& use, const CardField& field, const Card& wanted);

const Parameters<Temper>& temperParameters();

} // namespace hexwright
