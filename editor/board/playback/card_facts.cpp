#include "playback/card_facts.h"

#include "model/card_fields.h"
#include "qtbase/text.h"
#include "sentences/sentences.h"

#include <QStringList>

namespace hexwright {
namespace {

Message damageFact(const Card& card)
{
    if (card.minDamage == card.maxDamage)
        return Message::tr("Damage %1").arg(card.maxDamage);
    return Message::tr("Damage %1–%2").arg(card.minDamage).arg(card.maxDamage);
}

} // namespace

QString cardFacts(const Card& card, const Glossary& glossary)
{
    const Card plain;
    QStringList numbers;
    for (const CardField& field : cardFields()) {
        const auto* number = std::get_if<int Card::*>(&field.member);
        if (number == nullptr || !field.usedBy(card.kind) || field.sameIn(card, plain) || *number == &Card::cost ||
            *number == &Card::minDamage)
            continue;
        const Message fact =
            *number == &Card::maxDamage ? damageFact(card) : Message::tr("%1 %2").arg(field.title).arg(card.**number);
        // A line breaks between facts, not inside one.
        numbers.append(translated(fact).replace(u' ', QChar::Nbsp));
    }
    QStringList lines{numbers.join(QStringLiteral(" · "))};
    for (const Ability& ability : card.abilities)
        lines.append(translated(sentenceOf(ability, glossary)));
    return (lines << qstring(card.text)).join(u'\n').trimmed();
}

} // namespace hexwright
