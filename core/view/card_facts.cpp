#include "view/card_facts.h"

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

/// Empty if it is not worth a line.
Message wordOfStat(const OptionSpec& stat, const std::string& word, const Glossary& glossary)
{
    if (!stat.namesKind.empty())
        return word.empty() ? Message() : Message::verbatim(std::string(glossary.titleOf(ReferenceKind::Card, word)));
    // A choice that is not worth varying is only looks.
    if ((!stat.isWorthVarying && !stat.choices.empty()) || word.empty() || word == "none")
        return {};
    const auto place = static_cast<std::size_t>(std::ranges::find(stat.choices, word) - stat.choices.begin());
    return place < stat.choiceTitles.size() ? stat.choiceTitles[place] : Message::verbatim(word);
}

} // namespace

bool isCommonNumber(const CardField& field)
{
    const auto* usual = field.stat == nullptr ? nullptr : std::get_if<std::int64_t>(&field.stat->defaultValue);
    return usual != nullptr && *usual != 0 && *usual != 100;
}

std::vector<StatLine> statLinesOf(const Card& card, const Glossary& glossary)
{
    std::vector<StatLine> lines;
    for (const CardField& field : fieldsOf(card)) {
        if (field.stat == nullptr || isCommonNumber(field) || glossary.isIdle(field.id))
            continue;
        const OptionValue value = field.valueIn(card);
        if (const auto* word = std::get_if<std::string>(&value)) {
            if (const Message said = wordOfStat(*field.stat, *word, glossary); !said.empty())
                lines.push_back({field.id, Message::tr("%1: %2").arg(field.title).arg(said)});
        } else if (value == OptionValue(true)) {
            lines.push_back({field.id, field.title, field.help});
        } else if (field.holds<int>() && field.isSetIn(card)) {
            lines.push_back({field.id, Message::tr("%1 %2").arg(field.title).arg(field.numberIn(card)), field.help});
        }
    }
    return lines;
}

std::vector<Message> numbersOf(const Card& card, const Glossary& glossary)
{
    std::vector<Message> numbers;
    for (const CardField& field : fieldsOf(card)) {
        const bool isStated = field.stat == nullptr ? field.holds<int>() && field.isSetIn(card) : isCommonNumber(field);
        if (!isStated || glossary.isIdle(field.id) || !field.usedBy(card.exactKind()) || field.id == "cost" ||
            field.id == "minDamage")
            continue;
        numbers.push_back(field.id == "maxDamage" ? damageFact(card)
                                                  : Message::tr("%1 %2").arg(field.title).arg(field.numberIn(card)));
    }
    return numbers;
}

std::vector<Message> workingsOf(const Card& card, const Glossary& glossary)
{
    std::vector<Message> lines;
    lines.reserve(card.abilities.size() + card.effects.size() + card.tempers.size());
    for (const StatLine& line : statLinesOf(card, glossary))
        lines.push_back(line.rest.empty() ? line.lead : Message::tr("%1. %2").arg(line.lead).arg(line.rest));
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
