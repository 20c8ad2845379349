#include "view/card_facts.h"

#include "model/card_fields.h"
#include "sentences/sentences.h"
#include "view/descriptions.h"

namespace hexwright {
namespace {

Message damageFact(const Card& card)
{
    if (card.minDamage == card.maxDamage)
        return Message::tr("Damage %1").arg(card.maxDamage);
    return Message::tr("Damage %1–%2").arg(card.minDamage).arg(card.maxDamage);
}

} // namespace

std::vector<Message> numbersOf(const Card& card)
{
    const Card plain;
    std::vector<Message> numbers;
    for (const CardField& field : cardFields()) {
        const auto* number = std::get_if<int Card::*>(&field.member);
        if (number == nullptr || !field.usedBy(card.kind) || field.sameIn(card, plain) || *number == &Card::cost ||
            *number == &Card::minDamage)
            continue;
        numbers.push_back(*number == &Card::maxDamage ? damageFact(card)
                                                      : Message::tr("%1 %2").arg(field.title).arg(card.**number));
    }
    return numbers;
}

std::vector<Message> workingsOf(const Card& card, const Glossary& glossary)
{
    std::vector<Message> lines;
    lines.reserve(card.abilities.size() + card.effects.size() + card.tempers.size());
    for (const Ability& ability : card.abilities)
        lines.push_back(sentenceOf(ability, glossary));
    for (const Effect& effect : card.effects)
        lines.push_back(phraseOf(effect, glossary));
    for (const Temper& temper : card.tempers)
        lines.push_back(summaryOf(temper));
    if (card.swarm)
        lines.push_back(Message::tr("Swarms"));
    if (!card.evolvesTo.empty())
        lines.push_back(Message::tr("Evolves to %1").arg(glossary.titleOf(ReferenceKind::Card, card.evolvesTo)));
    if (!card.spawns.empty())
        lines.push_back(Message::tr("Spawns %1").arg(glossary.titleOf(ReferenceKind::Card, card.spawns)));
    return lines;
}

} // namespace hexwright
