#include "outline/outline.h"

#include "catalog/all_rules.h"
#include "edit/card_edits.h"
#include "edit/card_uses.h"
#include "edit/deck_edits.h"
#include "edit/scenario_edits.h"
#include "edit/shared_tile_types.h"
#include "forms/choices.h"

namespace hexwright {

Outline::Outline(Document& document, Navigator& navigator) : m_document(document), m_navigator(navigator)
{
    connect(&document, &Document::settled, this, &Outline::refresh);
}

void Outline::addScenario()
{
    m_document.commitDraft();
    const std::string name = freeName(scenarioNames(m_document.project()), tr("Scenario").toStdString());
    m_document.apply(hexwright::addScenario(name, defaultRules()), {name});
}

void Outline::duplicateScenario()
{
    const std::string original = m_document.committedViewpoint().scenario;
    const std::string name = freeName(scenarioNames(m_document.project()), original);
    m_document.apply(hexwright::duplicateScenario(original, name), {name});
}

void Outline::beginRenamingScenario()
{
    if (m_navigator.inLab())
        m_navigator.showMap();
    m_navigator.showScenario(qstring(viewpoint().scenario));
    emit fieldWanted(QStringLiteral("scenarioName"));
}

void Outline::deleteScenario()
{
    m_document.apply(hexwright::deleteScenario(m_document.committedViewpoint().scenario));
}

void Outline::addDeck()
{
    const std::string scenario = m_document.committedViewpoint().scenario;
    const std::string name = freeName(namesIn(*m_document.project().decks, &Deck::name), tr("Deck").toStdString());
    if (m_document.apply(hexwright::addDeck(name, scenario), {scenario, Viewpoint::Page::Deck, name}))
        emit deckFieldWanted(QStringLiteral("deckName"));
}

void Outline::deleteDeck()
{
    m_document.apply(hexwright::deleteDeck(m_document.committedViewpoint().deck));
}

void Outline::addCard()
{
    m_document.commitDraft();
    Card card{.id = "card", .kind = CardKind::Event};
    if (const std::vector<const OwnKind*>& own = m_document.scenario().rules->ownKinds; !own.empty())
        card.setKind(own.front());
    addCardLike(std::move(card));
}

void Outline::duplicateCard()
{
    const std::string id = m_document.committedViewpoint().card;
    if (const Card* original = m_document.project().findCard(id))
        addCardLike(*original);
}

void Outline::deleteCard()
{
    m_document.apply(hexwright::deleteCard(m_document.committedViewpoint().card));
}

void Outline::addCardLike(Card card)
{
    card.id = freeName(namesIn(*m_document.project().cards, &Card::id), card.id, "-");
    Viewpoint after = viewpoint();
    after.card = card.id;
    if (m_document.apply(hexwright::addCard(std::move(card), after.scenario), after))
        emit fieldWanted(QStringLiteral("name"));
}

void Outline::refresh()
{
    std::vector<Row> scenarios;
    for (const auto& scenario : m_document.project().scenarios) {
        scenarios.push_back({.key = qstring(scenario->name),
                             .title = qstring(scenario->name),
                             .detail = translated(scenario->rules->title),
                             .current = scenario->name == viewpoint().scenario});
    }
    m_scenarios.setRows(scenarios);
    m_decks.setRows(deckRows());
    m_tileTypes.setRows(tileTypeRows());
    emit changed();
}

std::vector<Row> Outline::tileTypeRows() const
{
    NameSet overridden;
    for (const TileType& copy : m_document.scenario().tileTypes) {
        if (!overridesOf(m_document.project(), copy).empty())
            overridden.insert(copy.id);
    }
    std::vector<Row> rows;
    for (const TileType& type : *m_document.project().tileTypes) {
        const QString role = type.art.decoration ? tr("Decoration") : translated(titleOf(type.behavesAs));
        rows.push_back({.key = qstring(type.id),
                        .title = qstring(type.title()),
                        .detail = overridden.contains(type.id) ? tr("overridden") : role,
                        .marked = overridden.contains(type.id)});
    }
    return rows;
}

std::vector<Row> Outline::deckRows() const
{
    const ProjectScenario* scenario = m_document.heldScenario();
    std::vector<Row> rows;
    for (const Deck& deck : *m_document.project().decks) {
        const DeckUse* use = scenario == nullptr ? nullptr : findDeckUse(*scenario, deck.name);
        const bool overridden = use != nullptr && use->own;
        rows.push_back(
            {.key = qstring(deck.name),
             .title = qstring(deck.name),
             .detail = overridden ? tr("overridden") : tr("%n card(s)", nullptr, static_cast<int>(deck.copies())),
             .current = m_navigator.onDeck() && deck.name == viewpoint().deck,
             .marked = overridden});
    }
    return rows;
}

} // namespace hexwright
