#include "edit/ability_difference.h"

#include "edit/unpaired.h"
#include "sentences/sentences.h"

namespace hexwright {
namespace {

struct SpokenAbility {
    std::string name;
    Message sentence;
    std::string english;
};

std::vector<SpokenAbility> spoken(std::span<const Ability> abilities, const Glossary& glossary)
{
    std::vector<SpokenAbility> all;
    for (const Ability& ability : abilities) {
        const Message sentence = sentenceOf(ability, glossary);
        all.push_back({ability.name, sentence, sentence.english()});
    }
    return all;
}

} // namespace

std::vector<Message> changesOfAbilities(std::span<const Ability> from, std::span<const Ability> to,
                                        const Glossary& glossary)
{
    std::vector<Message> changes;
    if (std::ranges::equal(from, to))
        return changes;
    const std::vector<SpokenAbility> before = spoken(from, glossary);
    const std::vector<SpokenAbility> after = spoken(to, glossary);
    const bool readAlike = std::ranges::equal(before, after, {}, &SpokenAbility::english, &SpokenAbility::english);
    Unpaired<SpokenAbility> abilities(before, after);
    abilities.pairBy([](const SpokenAbility& one) { return one.english; },
                     [](const auto& /*was*/, const auto& /*now*/) {});
    abilities.pairBy([](const SpokenAbility& one) { return one.name; },
                     [&](const SpokenAbility& was, const SpokenAbility& now) {
                         changes.push_back(Message::tr("“%1” → “%2”").arg(was.sentence).arg(now.sentence));
                     });
    for (const SpokenAbility* was : abilities.gone)
        changes.push_back(Message::tr("loses “%1”").arg(was->sentence));
    for (const SpokenAbility* now : abilities.fresh)
        changes.push_back(Message::tr("gains “%1”").arg(now->sentence));
    if (changes.empty())
        changes.push_back(readAlike ? Message::tr("Abilities") : Message::tr("the order of its abilities"));
    return changes;
}

} // namespace hexwright
