#include "edit/names.h"

#include "base/error.h"

namespace hexwright {

std::string freeName(const NameSet& taken, const std::string& stem, std::string_view separator)
{
    std::string name = stem;
    for (int number = 2; taken.contains(name); ++number)
        name = std::string(stem).append(separator).append(std::to_string(number));
    return name;
}

std::string freeLetters(const NameSet& taken)
{
    constexpr int letters = 26;
    for (int number = 1;; ++number) {
        std::string name;
        for (int rest = number; rest > 0; rest = (rest - 1) / letters)
            name.push_back(static_cast<char>('A' + (rest - 1) % letters));
        std::ranges::reverse(name);
        if (!taken.contains(name))
            return name;
    }
}

void checkNewName(const NameSet& taken, const std::string& name)
{
    if (name.empty())
        throw Error(Message::tr("the name cannot be empty"));
    if (taken.contains(name))
        throw Error(Message::tr("the name “%1” is taken").arg(name));
}

EditReference renaming(ReferenceKind kind, std::string from, std::string to)
{
    return [kind, from = std::move(from), to = std::move(to)](std::string& name, const Reference& reference) {
        if (reference.kind == kind && !name.empty() && name == from)
            name = to;
    };
}

void followRename(Project& project, const std::string& scenario, const EditReference& rename)
{
    NameSet usedElsewhere;
    for (const auto& other : project.scenarios) {
        if (other->name != scenario)
            usedElsewhere.merge(namesIn(other->cardUses, &CardUse::id));
    }
    ProjectScenario& edited = project.editScenario(scenario);
    editReferences(edited, rename);

    const Shared<std::vector<Card>> cards = project.cards;
    const auto indexOfCard = indexById(*cards);
    for (CardUse& use : edited.cardUses) {
        editReferences(use.values, rename);
        const auto index = indexOfCard.find(use.id);
        if (index == indexOfCard.end())
            continue;
        const Card& shared = (*cards)[index->second];
        Card renamed = shared;
        editReferences(renamed, rename);
        if (renamed == shared)
            continue;
        if (!usedElsewhere.contains(use.id)) {
            project.cards.edit()[index->second] = std::move(renamed);
        } else if (std::ranges::count(use.overridden, "effects") == 0) {
            // Only effects name things on a map.
            use.overridden.emplace_back("effects");
            use.values.effects = std::move(renamed.effects);
        }
    }
}

} // namespace hexwright
