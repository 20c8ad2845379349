#include "outline/outline.h"

#include "catalog/all_rules.h"
#include "edit/card_edits.h"
#include "edit/card_uses.h"
#include "edit/deck_edits.h"
#include "edit/scenario_edits.h"

namespace hexwright {

Outline::Outline(Document& document, Selection& selection, Inspector& inspector)
    : m_document(document), m_selection(selection), m_inspector(inspector)
{
    connect(&document, &Document::settled, this, &Outline::refresh);
    connect(&document, &Document::cardShown, this, &Outline::changed);
}

QString Outline::card() const
{
    return qstring(viewpoint().card);
}

void Outline::showMap()
{
    m_document.show({committedViewpoint().scenario});
}

void Outline::showLab()
{
    m_document.show({committedViewpoint().scenario, Viewpoint::Page::Lab});
}

void Outline::showScenario(const QString& name)
{
    // A rename that is still being typed would leave `name` behind.
    const bool isOnView = name == qstring(viewpoint().scenario);
    const Viewpoint from = committedViewpoint();
    m_selection.select({});
    m_document.show({isOnView ? from.scenario : name.toStdString(), inLab() ? from.page : Viewpoint::Page::Map});
}

void Outline::addScenario()
{
    m_document.commitDraft();
    const std::string name = freeName(scenarioNames(m_document.project()), tr("Scenario").toStdString());
    m_document.apply(hexwright::addScenario(name, defaultRules()), {name});
}

void Outline::duplicateScenario()
{
    const std::string original = committedViewpoint().scenario;
    const std::string name = freeName(scenarioNames(m_document.project()), original);
    m_document.apply(hexwright::duplicateScenario(original, name), {name});
}

void Outline::beginRenamingScenario()
{
    if (inLab())
        showMap();
    showScenario(qstring(viewpoint().scenario));
    emit m_inspector.form()->focusRequested(QStringLiteral("scenarioName"));
}

void Outline::deleteScenario()
{
    m_document.apply(hexwright::deleteScenario(committedViewpoint().scenario));
}

void Outline::showDeck(const QString& name)
{
    const bool isOnView = name == qstring(viewpoint().deck);
    const Viewpoint from = committedViewpoint();
    const Deck* deck = m_document.project().findDeck(isOnView ? from.deck : name.toStdString());
    if (deck != nullptr)
        m_document.show(
            {from.scenario, Viewpoint::Page::Deck, deck->name, deck->cards.empty() ? "" : deck->cards[0].card});
}

void Outline::addDeck()
{
    const std::string scenario = committedViewpoint().scenario;
    const std::string name = freeName(namesIn(*m_document.project().decks, &Deck::name), tr("Deck").toStdString());
    if (m_document.apply(hexwright::addDeck(name, scenario), {scenario, Viewpoint::Page::Deck, name}))
        emit m_inspector.deckFields()->focusRequested(QStringLiteral("deckName"));
}

void Outline::deleteDeck()
{
    m_document.apply(hexwright::deleteDeck(committedViewpoint().deck));
}

void Outline::showCard(const QString& id)
{
    const bool isOnView = id == card();
    const Viewpoint from = committedViewpoint();
    std::string wanted = isOnView ? from.card : id.toStdString();
    if (const std::vector<Card>& cards = *m_document.project().cards; wanted.empty() && !cards.empty())
        wanted = cards.front().id;
    m_document.show({from.scenario, Viewpoint::Page::Cards, {}, wanted});
}

void Outline::addCard()
{
    m_document.commitDraft();
    addCardLike({.id = "card", .kind = CardKind::Event});
}

void Outline::duplicateCard()
{
    const std::string id = committedViewpoint().card;
    if (const Card* original = m_document.project().findCard(id))
        addCardLike(*original);
}

void Outline::deleteCard()
{
    m_document.apply(hexwright::deleteCard(committedViewpoint().card));
}

Viewpoint Outline::committedViewpoint()
{
    m_document.commitDraft();
    return viewpoint();
}

void Outline::addCardLike(Card card)
{
    card.id = freeName(namesIn(*m_document.project().cards, &Card::id), card.id, "-");
    Viewpoint after = viewpoint();
    after.card = card.id;
    if (m_document.apply(hexwright::addCard(std::move(card), after.scenario), after))
        emit m_inspector.form()->focusRequested(QStringLiteral("name"));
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
    emit changed();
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
             .current = onDeck() && deck.name == viewpoint().deck,
             .marked = overridden});
    }
    return rows;
}

} // namespace hexwright
