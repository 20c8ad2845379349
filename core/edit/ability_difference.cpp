#include "edit/ability_difference.h"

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

/// Takes each two that have the same `key` out of their lists, and calls paired(was, now).
void takePairs(std::vector<SpokenAbility>& gone, std::vector<SpokenAbility>& fresh, std::string SpokenAbility::* key,
               const auto& paired)
{
    std::multimap<std::string, SpokenAbility*> waiting;
    for (SpokenAbility& now : fresh)
        waiting.emplace(now.*key, &now);
    std::erase_if(gone, [&](const SpokenAbility& was) {
        const auto twin = waiting.lower_bound(was.*key);
        if (twin == waiting.end() || twin->first != was.*key)
            return false;
        paired(was, std::exchange(*waiting.extract(twin).mapped(), {}));
        return true;
    });
    std::erase_if(fresh, [](const SpokenAbility& now) { return now.english.empty(); });
}

} // namespace

std::vector<Message> changesOfAbilities(std::span<const Ability> from, std::span<const Ability> to,
                                        const Glossary& glossary)
{
    std::vector<Message> changes;
    if (std::ranges::equal(from, to))
        return changes;
    std::vector<SpokenAbility> gone = spoken(from, glossary);
    std::vector<SpokenAbility> fresh = spoken(to, glossary);
    const bool readAlike = std::ranges::equal(gone, fresh, {}, &SpokenAbility::english, &SpokenAbility::english);
    takePairs(gone, fresh, &SpokenAbility::english, [](const auto& /*was*/, const auto& /*now*/) {});
    takePairs(gone, fresh, &SpokenAbility::name, [&](const SpokenAbility& was, const SpokenAbility& now) {
        changes.push_back(Message::tr("“%1” → “%2”").arg(was.sentence).arg(now.sentence));
    });
    for (const SpokenAbility& was : gone)
        changes.push_back(Message::tr("loses “%1”").arg(was.sentence));
    for (const SpokenAbility& now : fresh)
        changes.push_back(Message::tr("gains “%1”").arg(now.sentence));
    if (changes.empty())
        changes.push_back(readAlike ? Message::tr("Abilities") : Message::tr("the order of its abilities"));
    return changes;
}

} // namespace hexwright
