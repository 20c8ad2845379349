#include "playback/card_facts.h"

#include "qtbase/text.h"
#include "view/card_facts.h"

#include <QStringList>

namespace hexwright {

QString cardFacts(const Card& card, const Glossary& glossary)
{
    QStringList numbers;
    // A line breaks between facts, not inside one.
    for (const Message& fact : numbersOf(card, glossary))
        numbers.append(translated(fact).replace(u' ', QChar::Nbsp));
    QStringList lines{numbers.join(QStringLiteral(" · "))};
    std::ranges::transform(workingsOf(card, glossary), std::back_inserter(lines), sentence);
    return (lines << qstring(card.text)).join(u'\n').trimmed();
}

} // namespace hexwright
