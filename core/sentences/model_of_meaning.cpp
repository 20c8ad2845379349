#include "base/typed_text.h"
#include "model/parameter_walk.h"
#include "sentences/meaning.h"

namespace hexwright::sentences {
namespace {

[[noreturn]] void refuse(const Meaning& meaning, Message cause)
{
    throw Fault{std::move(cause), meaning.start, meaning.end};
}

/// A blank if there is none.
const Meaning& partOf(const Meaning& whole, std::string_view key)
{
    static const Meaning blank;
    const auto found = std::ranges::find(whole.parts, key, &Meaning::key);
    return found == whole.parts.end() ? blank : *found;
}

template <typename Enum>
Enum keywordOf(const Meaning& meaning)
{
    return fromName<Enum>(meaning.value).value_or(Enum{});
}

/// Whom a word means, where `other` goes by that role. Nothing if it means nobody there, or may mean either.
std::optional<Party> partyCalled(std::string_view word, std::string_view other)
{
    const auto isFighter = [](std::string_view role) { return role == "victim" || role == "attacker"; };
    if (word == "self" || word == "bearer" || (word == "it" && other == "other"))
        return Party::Self;
    if (word == "other" || word == other)
        return Party::Other;
    if (isFighter(word))
        return isFighter(other) ? std::optional(Party::Self) : std::nullopt;
    const bool isOther = word == "unit" || (word == "it" && !isFighter(other)) ||
                         (word == "target" && other != "attacker" && other != "it") ||
                         (word == "enemy" && (isFighter(other) || other == "target"));
    return isOther && other != "other" ? std::optional(Party::Other) : std::nullopt;
}

struct Builder {
    std::string_view other;
    int min = -limits::number;
    int max = limits::number;

    void operator()(const Meaning& meaning, bool& yes) const { yes = meaning.value == "yes"; }
    void operator()(const Meaning& meaning, std::string& text) const { text = meaning.value; }

    void operator()(const Meaning& meaning, int& number) const
    {
        number = parseInteger<int>(meaning.value).value_or(0);
        if (number < min || number > max)
            refuse(meaning, Message::tr("this number must be from %1 to %2").arg(min).arg(max));
    }

    void operator()(const Meaning& meaning, Party& party) const
    {
        const std::optional<Party> called = partyCalled(meaning.value, other);
        if (!called && other == "other")
            refuse(meaning, Message::tr("there is no such unit here: write “this unit”, or which units are meant"));
        if (!called) {
            const std::string article = other == "unit" || other == "enemy" ? "that " : "the ";
            refuse(meaning, Message::tr("it is not clear who is meant: write “this unit” or “%1”")
                                .arg(other == "it" ? "it" : article + std::string(other)));
        }
        party = *called;
    }

    template <typename Enum>
        requires std::is_enum_v<Enum>
    void operator()(const Meaning& meaning, Enum& keyword) const
    {
        keyword = keywordOf<Enum>(meaning);
    }

    void operator()(const Meaning& meaning, Cell& cell) const
    {
        const Builder coordinate{other, -limits::coordinate, limits::coordinate};
        coordinate(partOf(meaning, "q"), cell.q);
        coordinate(partOf(meaning, "r"), cell.r);
    }

    template <typename Value>
    void operator()(const Meaning& meaning, std::optional<Value>& value) const
    {
        (*this)(meaning, value.emplace());
    }

    template <typename Item>
    void operator()(const Meaning& list, std::vector<Item>& items) const
    {
        for (const Meaning& item : list.parts)
            (*this)(item, items.emplace_back());
    }

    void operator()(const Meaning& meaning, Amount& amount) const
    {
        if (meaning.parts.empty()) {
            (*this)(meaning, amount.emplace<int>());
        } else if (partOf(meaning, "of").value.empty()) {
            Roll& roll = amount.emplace<Roll>();
            (*this)(partOf(meaning, "least"), roll.least);
            (*this)(partOf(meaning, "most"), roll.most);
            if (roll.least > roll.most)
                refuse(meaning, Message::tr("a roll is two numbers, the least first"));
        } else {
            (*this)(meaning, amount.emplace<Reading>());
        }
    }

    void operator()(const Meaning& meaning, Recipients& recipients) const
    {
        if (!partOf(meaning, "aim").value.empty() && other != "target")
            refuse(meaning,
                   Message::tr("only a use lets the player choose: write “the nearest”, “a random” or “each”"));
        if (meaning.value.empty())
            (*this)(meaning, recipients.emplace<UnitSet>());
        else
            (*this)(meaning, recipients.emplace<Party>());
    }

    void operator()(const Meaning& meaning, UnitSet& set) const
    {
        fill(meaning, set, {"if"});
        for (const Meaning& part : meaning.parts) {
            if (part.key == "if")
                Builder{"it"}(part, set.conditions);
        }
        try {
            checkSetNesting(set);
        } catch (const Error& error) {
            refuse(meaning, error.message());
        }
    }

    void operator()(const Meaning& meaning, Reading& reading) const
    {
        reading.of = keywordOf<Quantity>(partOf(meaning, "of"));
        fill(meaning, reading, {"of", "towards", "atLeast", "atMost", "exactly", "above", "below"});
        if (reading.of != Quantity::Counter && reading.whose == Party::Self &&
            partOf(meaning, "whose").value != "bearer")
            reading.whose.reset();
        if (const Meaning& towards = partOf(meaning, "towards"); !towards.value.empty()) {
            Party party = Party::Other;
            (*this)(towards, party);
            if (party == Party::Self)
                refuse(towards, Message::tr("a distance is from this unit to another"));
        }
    }

    void operator()(const Meaning& meaning, Condition& condition) const
    {
        (*this)(meaning, condition.reading);
        const auto bound = [&](std::string_view key, std::optional<int>& number, int step) {
            if (const Meaning& part = partOf(meaning, key); !part.value.empty()) {
                int said = 0;
                Builder{other, -limits::number - step, limits::number - step}(part, said);
                number = said + step;
            }
        };
        bound("atLeast", condition.atLeast, 0);
        bound("exactly", condition.atLeast, 0);
        bound("above", condition.atLeast, 1);
        bound("atMost", condition.atMost, 0);
        bound("exactly", condition.atMost, 0);
        bound("below", condition.atMost, -1);
    }

    void operator()(const Meaning& meaning, Effect& effect) const
    {
        effect = newEffect(keywordOf<EffectKind>(partOf(meaning, "do")));
        fill(meaning, effect, {"do"});
        if (partOf(meaning, "amount").value == "reset")
            effect.amount = amountThatResets(effect);
    }

    /// The caller sees to the `others`.
    template <typename Thing>
    void fill(const Meaning& meaning, Thing& thing, std::initializer_list<std::string_view> others) const
    {
        for (const Meaning& part : meaning.parts) {
            if (std::ranges::count(others, part.key) > 0)
                continue;
            const Parameter<Thing>* parameter = findParameter(parametersOf(thing), part.key);
            if (parameter == nullptr)
                refuse(part, Message::tr("an ability with this occasion cannot have that"));
            if (part.key != "if" && partOf(meaning, part.key).value != part.value)
                refuse(part, Message::tr("“%1” is given twice").arg(parameter->title));
            parameter->visit(thing, [&](auto& value) { Builder{other, parameter->min, parameter->max}(part, value); });
        }
    }
};

/// "Deal 2 damage to an enemy within 3" says in its effect what the use is aimed at.
void takeAimFrom(const Meaning& whom, Ability& ability)
{
    if (partOf(whom, "aim").value.empty())
        return;
    if (ability.aim != Aiming::Self)
        refuse(whom, Message::tr("a use has one aim: write “the target” here"));
    Builder{}.fill(whom, ability, {});
}

} // namespace

std::string roleOfOther(const Meaning& ability)
{
    Ability occasion{.on = keywordOf<Occasion>(partOf(ability, "on"))};
    if (!partOf(ability, "watch").key.empty())
        occasion.watch.emplace();
    return roleOfOther(occasion);
}

Ability abilityOf(const Meaning& meaning)
{
    Ability ability{.on = keywordOf<Occasion>(partOf(meaning, "on"))};
    const std::string other = roleOfOther(meaning);
    Builder{other}.fill(meaning, ability, {"on"});
    for (const Meaning& effect : partOf(meaning, "effects").parts)
        takeAimFrom(partOf(effect, "to"), ability);
    return ability;
}

std::vector<Effect> effectsOf(const Meaning& list)
{
    std::vector<Effect> effects;
    Builder{"other"}(partOf(list, "effects"), effects);
    return effects;
}

} // namespace hexwright::sentences
