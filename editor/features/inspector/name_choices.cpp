#include "inspector/name_choices.h"

#include "edit/ability_edits.h"
#include "model/ability_kinds.h"

namespace hexwright {

const Choices& NameChoices::of(const Referent& referent) const
{
    const auto [list, isNew] = m_lists.try_emplace({referent.kind, referent.offered});
    if (isNew)
        list->second = listOf(referent);
    return list->second;
}

std::shared_ptr<const Glossary> NameChoices::glossary() const
{
    if (!m_glossary)
        m_glossary = std::make_shared<Glossary>(glossaryOf(m_document.project(), m_document.viewpoint().scenario));
    return m_glossary;
}

Choices NameChoices::cardsOf(const std::vector<CardKind>& kinds) const
{
    const std::vector<Card>& cards = *m_document.project().cards;
    const std::vector<AnyKind> exactly(kinds.begin(), kinds.end());
    Choices choices = cardChoices(cards, exactly);
    if (kinds == std::vector{CardKind::Status}) {
        for (const Card& status : statusesOnOffer(cards))
            choices.add(status.id, qstring(status.title()));
    }
    return choices.keys.isEmpty() ? cardChoices(*m_stock, exactly) : choices;
}

Choices NameChoices::listOf(const Referent& referent) const
{
    const Scenario& scenario = m_document.scenario();
    switch (referent.kind) {
    case ReferenceKind::Card: return cardsOf(referent.offered);
    case ReferenceKind::SpawnPoint: return pointChoices(scenario);
    case ReferenceKind::Lane: return laneChoices(scenario);
    case ReferenceKind::Area: return nameChoices(namesIn(scenario.areas, &Area::name));
    case ReferenceKind::TileType: return tileTypeChoices(scenario);
    case ReferenceKind::Deck: return nameChoices(namesIn(*m_document.project().decks, &Deck::name));
    case ReferenceKind::Counter: {
        const Choices counters = nameChoices(namesIn(countersIn(scenario), std::identity()));
        return counters.keys.isEmpty() ? nameChoices({"score"}) : counters;
    }
    case ReferenceKind::Piece: break;
    }
    NameSet mortal;
    for (const Piece& piece : scenario.pieces) {
        // A breeder that an effect places takes its spawn point's name.
        if (piece.kind != PieceKind::Synthesizer)
            mortal.insert(piece.name);
    }
    return nameChoices(mortal);
}

} // namespace hexwright
