#include "edit/names.h"

#include "base/error.h"
#include "base/spelling.h"
#include "model/card_fields.h"

namespace hexwright {
namespace {

ReadReference refusing(ReferenceKind kind, const std::string& name, const Message& place)
{
    return [=](const std::string& named, const Reference& reference) {
        if (reference.kind != kind || named != name)
            return;
        const Message wording =
            kind == ReferenceKind::Deck ? Message::tr("%1 needs the deck “%2”") : Message::tr("%1 needs the card “%2”");
        throw Error(Message(wording).arg(reference.holderText()).arg(name), place);
    };
}

/// Of the fields in which the two differ, those that the use does not override yet.
void overrideDifferences(CardUse& use, const Card& shared, const Card& wanted)
{
    for (const CardField& field : fieldsOf(wanted)) {
        if (!field.sameIn(shared, wanted) && std::ranges::count(use.overridden, field.id) == 0)
            addOverride(use, field, wanted);
    }
}

/// In the project's tile types that no other scenario uses, so that this one need not override them.
void renameInOwnTileTypes(Project& project, const std::string& scenario, const EditReference& rename)
{
    NameSet own = namesIn(project.editScenario(scenario).tileTypes, &TileType::id);
    for (const auto& other : project.scenarios) {
        for (const TileType& type : other->tileTypes) {
            if (other->name != scenario)
                own.erase(type.id);
        }
    }
    for (TileType& type : project.tileTypes.edit()) {
        if (own.contains(type.id))
            editReferences(type, rename);
    }
}

} // namespace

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

NameSet namesOfKind(const Scenario& scenario, ReferenceKind kind)
{
    switch (kind) {
    case ReferenceKind::Card: return namesIn(scenario.cards, &Card::id);
    case ReferenceKind::SpawnPoint: return namesIn(scenario.piecesOf(PieceKind::Spawn), &Piece::name);
    case ReferenceKind::Lane: return namesIn(scenario.lanes, &Lane::name);
    case ReferenceKind::Area: return namesIn(scenario.areas, &Area::name);
    case ReferenceKind::Piece: return namesIn(scenario.pieces, &Piece::name);
    case ReferenceKind::Deck: return namesIn(scenario.decks, &Deck::name);
    case ReferenceKind::TileType:
        return namesIn(allTileTypes(scenario.tileTypes),
                       [&](TileTypeIndex type) { return tileTypeId(scenario.tileTypes, type); });
    case ReferenceKind::Counter: break;
    }
    return {};
}

Error unknownName(Message cause, std::string_view typed, std::span<const std::string_view> known)
{
    constexpr std::size_t mostListed = 30;
    if (const auto nearest = nearestName(typed, known))
        return Error(Message::tr("%1; did you mean “%2”?").arg(std::move(cause)).arg(*nearest));
    if (known.empty() || known.size() > mostListed)
        return Error(std::move(cause));
    return Error(Message::tr("%1; there are %2").arg(std::move(cause)).arg(joined(known)));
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
    renameInOwnTileTypes(project, scenario, rename);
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
        if (usedElsewhere.contains(use.id))
            overrideDifferences(use, shared, renamed);
        else
            project.cards.edit()[index->second] = std::move(renamed);
    }
}

void followRenameEverywhere(Project& project, const EditReference& rename)
{
    for (Card& card : project.cards.edit())
        editReferences(card, rename);
    for (Deck& deck : project.decks.edit())
        editReferences(deck, rename);
    for (TileType& type : project.tileTypes.edit())
        editReferences(type, rename);
    for (Shared<ProjectScenario>& held : project.scenarios) {
        ProjectScenario& scenario = held.edit();
        editReferences(scenario, rename);
        for (CardUse& use : scenario.cardUses)
            editReferences(use.values, rename);
        for (DeckUse& use : scenario.deckUses) {
            if (use.own)
                editReferences(*use.own, rename);
        }
    }
}

void checkNotNamed(const Scenario& scenario, ReferenceKind kind, const std::string& name, const Message& place)
{
    forEachReference(scenario, refusing(kind, name, place));
}

void checkNotNamed(const Project& project, ReferenceKind kind, const std::string& name)
{
    const ReadReference refuse = refusing(kind, name, {});
    for (const Card& card : *project.cards)
        forEachReference(card, refuse);
    for (const auto& scenario : project.scenarios)
        checkNotNamed(resolve(project, *scenario), kind, name, Message::tr("scenario “%1”").arg(scenario->name));
    for (const TileType& type : *project.tileTypes)
        forEachReference(type, refuse);
}

} // namespace hexwright
