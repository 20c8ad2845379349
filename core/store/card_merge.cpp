#include "store/card_merge.h"

#include "model/ability_kinds.h"
#include "model/card_fields.h"
#include "serial/ability_json.h"
#include "store/list_join.h"

namespace hexwright {
namespace {

Message fieldClash(const CardField& field, const Card& ours, const Card& theirs)
{
    if (field.holds<int>())
        return Message::tr("%1 (mine %2, theirs %3)")
            .arg(field.title)
            .arg(field.numberIn(ours))
            .arg(field.numberIn(theirs));
    return field.title;
}

/// By field, a card that has only that field's value.
std::map<std::string, Card> overridesOf(const CardUse& use)
{
    std::map<std::string, Card> overrides;
    for (const std::string& field : use.overridden) {
        Card blank;
        if (use.values.findStat(field) != nullptr)
            blank.setKind(use.values.exactKind());
        overrides.emplace(field, withOverrides(blank, {use.id, {field}, use.values}));
    }
    return overrides;
}

Options joinStats(const Card& base, const Card& ours, const Card& theirs, const Clashes& clashes)
{
    Card joined = ours;
    for (const CardField& field : fieldsOf(ours)) {
        if (field.stat != nullptr)
            field.set(joined, joinWhole(field.valueIn(base), field.valueIn(ours), field.valueIn(theirs),
                                        fieldClash(field, ours, theirs), clashes));
    }
    return joined.stats;
}

Ability joinAbility(const Ability& base, const Ability& ours, const Ability& theirs, const Clashes& clashes)
{
    // What its other members mean depends on when it fires.
    if (ours.on != theirs.on)
        return joinWhole(base, ours, theirs, {}, clashes);
    MemberJoin<Ability> join(base, ours, theirs, clashes);
    for (const Parameter<Ability>& parameter : abilityParameters())
        std::visit([&](auto member) { join.each({}, member); }, parameter.member);
    return join.finish();
}

DeckEntry joinDeckEntries(const DeckEntry& base, const DeckEntry& ours, const DeckEntry& theirs, const Clashes& clashes)
{
    return MemberJoin<DeckEntry>(base, ours, theirs, clashes)
        .each(Message::tr("%1 (mine %2, theirs %3)").arg(Message::tr("Copies")).arg(ours.copies).arg(theirs.copies),
              &DeckEntry::copies)
        .finish();
}

} // namespace

std::vector<Ability> joinAbilities(const std::vector<Ability>& base, const std::vector<Ability>& ours,
                                   const std::vector<Ability>& theirs, const Clashes& clashes)
{
    const auto whole = [](const Ability& ability) { return objectJson(ability); };
    const auto byName = [](const Ability& ability) {
        return ability.name.empty() ? std::nullopt : std::optional(ability.name);
    };
    const auto byEffects = [](const Ability& ability) { return objectJson(Ability{.effects = ability.effects}); };
    const auto namelessByOccasion = [](const Ability& ability) {
        return ability.name.empty() ? std::optional(std::string(nameOf(ability.on))) : std::nullopt;
    };
    ListJoin<Ability> join;
    join.identity.keys = {whole, byName};
    join.identity.guesses = {byEffects, namelessByOccasion};
    join.describe = [](const Ability& ability) {
        return Message::tr("the ability “%1”")
            .arg(ability.name.empty() ? specOf(ability.on).title : Message::verbatim(ability.name));
    };
    join.joinItem = joinAbility;
    return join(base, ours, theirs, clashes);
}

Card joinCards(const Card& base, const Card& ours, const Card& theirs, const Clashes& clashes)
{
    // What its stats mean depends on its kind.
    if (ours.ownKind != theirs.ownKind)
        return joinWhole(base, ours, theirs, findCardField("kind")->title, clashes);
    MemberJoin<Card> join(base, ours, theirs, clashes);
    join.with(&Card::stats, [&](const auto&... /*stats*/) { return joinStats(base, ours, theirs, clashes); });
    join.with(&Card::abilities, joinAbilities);
    for (const CardField& field : cardFields()) {
        if (!field.holds<Properties>())
            std::visit([&](auto member) { join.each(fieldClash(field, ours, theirs), member); }, field.member);
    }
    return join.finish();
}

CardUse joinCardUses(const CardUse& base, const CardUse& ours, const CardUse& theirs, const Clashes& clashes)
{
    std::array sides{overridesOf(base), overridesOf(ours), overridesOf(theirs)};
    if (std::ranges::all_of(sides, [](const auto& side) { return side.contains("abilities"); })) {
        const auto abilities =
            joinAbilities(base.values.abilities, ours.values.abilities, theirs.values.abilities, clashes);
        for (auto& side : sides)
            side["abilities"].abilities = abilities;
    }
    CardUse use{ours.id};
    for (const auto& [field, values] : joinMaps(sides[0], sides[1], sides[2], Message::tr("the field “%1”"), clashes)) {
        if (const CardField* known = findParameter(fieldsOf(values), field)) {
            addOverride(use, *known, values);
        } else {
            use.overridden.push_back(field);
            use.values = withOverrides(use.values, {use.id, {field}, values});
        }
    }
    return use;
}

Deck joinDecks(const Deck& base, const Deck& ours, const Deck& theirs, const Clashes& clashes)
{
    return MemberJoin<Deck>(base, ours, theirs, clashes)
        .each(Message::tr("Role"), &Deck::role)
        .each(Message::tr("Shuffle"), &Deck::shuffle)
        .with(&Deck::cards, joinByCard(&DeckEntry::card, Message::tr("the card “%1”"), joinDeckEntries, clashes))
        .finish();
}

DeckUse joinDeckUses(const DeckUse& base, const DeckUse& ours, const DeckUse& theirs, const Clashes& clashes)
{
    if (base.own && ours.own && theirs.own)
        return {ours.name, joinDecks(*base.own, *ours.own, *theirs.own, clashes)};
    return joinWhole(base, ours, theirs, Message::tr("some detail"), clashes);
}

} // namespace hexwright
