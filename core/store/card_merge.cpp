#include "store/card_merge.h"

#include "model/card_fields.h"
#include "store/list_join.h"

namespace hexwright {
namespace {

Message fieldClash(const CardField& field, const Card& ours, const Card& theirs)
{
    if (const auto* number = std::get_if<int Card::*>(&field.member))
        return Message::tr("%1 (yours %2, theirs %3)").arg(field.title).arg(ours.**number).arg(theirs.**number);
    return field.title;
}

/// By field, a card that has only that field's value.
std::map<std::string, Card> overridesOf(const CardUse& use)
{
    std::map<std::string, Card> overrides;
    for (const std::string& field : use.overridden)
        overrides.emplace(field, withOverrides({}, {use.id, {field}, use.values}));
    return overrides;
}

} // namespace

Card joinCards(const Card& base, const Card& ours, const Card& theirs, Clashes& clashes)
{
    MemberJoin<Card> join(base, ours, theirs, clashes);
    for (const CardField& field : cardFields()) {
        if (!field.holds<Properties>())
            std::visit([&](auto member) { join.each(fieldClash(field, ours, theirs), member); }, field.member);
    }
    return join.finish();
}

CardUse joinCardUses(const CardUse& base, const CardUse& ours, const CardUse& theirs, Clashes& clashes)
{
    CardUse use{ours.id};
    for (const auto& [field, values] :
         joinMaps(overridesOf(base), overridesOf(ours), overridesOf(theirs), Message::tr("the key “%1”"), clashes)) {
        use.overridden.push_back(field);
        use.values = withOverrides(use.values, {use.id, {field}, values});
    }
    return use;
}

Deck joinDecks(const Deck& base, const Deck& ours, const Deck& theirs, Clashes& clashes)
{
    return MemberJoin<Deck>(base, ours, theirs, clashes)
        .each(Message::tr("Role"), &Deck::role)
        .each(Message::tr("Shuffle"), &Deck::shuffle)
        .with(&Deck::cards, joinByName(&DeckEntry::card, Message::tr("the copies of “%1”")))
        .finish();
}

DeckUse joinDeckUses(const DeckUse& base, const DeckUse& ours, const DeckUse& theirs, Clashes& clashes)
{
    if (base.own && ours.own && theirs.own)
        return {ours.name, joinDecks(*base.own, *ours.own, *theirs.own, clashes)};
    return joinWhole(base, ours, theirs, Message::tr("some detail"), clashes);
}

} // namespace hexwright
