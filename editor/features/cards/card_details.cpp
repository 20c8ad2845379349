#include "cards/card_details.h"

#include "edit/card_edits.h"
#include "model/layout_choice.h"

namespace hexwright {
namespace {

bool showsDetails(const Viewpoint& viewpoint)
{
    return viewpoint.onCards() && viewpoint.page != Viewpoint::Page::Layouts && !viewpoint.card.empty();
}

} // namespace

CardDetails::CardDetails(Document& document, Selection& selection, std::function<bool()> showsOwnCard)
    : m_document(document), m_selection(selection), m_showsOwnCard(std::move(showsOwnCard))
{
    connect(&document, &Document::settled, this, &CardDetails::refresh);
    connect(&document, &Document::cardShown, this, &CardDetails::refresh);
    // Its picture may be being dragged.
    connect(&document, &Document::changed, this, [this] {
        if (m_card && m_document.inGesture()) {
            readCard();
            emit changed();
        }
    });
}

const CardLayout& CardDetails::layout() const
{
    return m_card ? layoutOf(*m_card, *m_document.project().layouts) : shippedLayouts().front();
}

void CardDetails::setFraming(const Framing& framing)
{
    const Viewpoint& viewpoint = m_document.viewpoint();
    m_document.apply(changeCard(viewpoint.card, m_showsOwnCard() ? std::optional(viewpoint.scenario) : std::nullopt,
                                Message::tr("Move the picture"),
                                [framing](Card& card) { card.picture.framing = framing; }));
}

void CardDetails::goToStage(const QString& key)
{
    m_document.commitDraft();
    m_document.showCard(key.toStdString());
}

void CardDetails::goToUse(const QString& key)
{
    m_document.commitDraft();
    if (key.toInt() < std::ssize(m_mentions)) {
        const auto [what, in, holder, at] = m_mentions[key.toInt()];
        if (holder.kind != Holder::Kind::Tile || !at) {
            goTo(holder, in);
            return;
        }
        m_document.show({in});
        m_selection.selectPart({.tiles = {*at}});
        emit revealRequested(*at);
    }
}

void CardDetails::goTo(const Holder& holder, const std::string& in)
{
    const QString ability = holder.ability < 0 ? QString() : QStringLiteral("abilities.%1.heading").arg(holder.ability);
    const Viewpoint from = m_document.viewpoint();
    const std::string scenario = in.empty() ? from.scenario : in;
    if (holder.kind == Holder::Kind::Card) {
        m_document.show({scenario, Viewpoint::Page::Cards, {}, holder.name});
        if (!ability.isEmpty())
            emit fieldWanted(ability);
        return;
    }
    if (holder.kind == Holder::Kind::Deck) {
        m_document.show({scenario, Viewpoint::Page::Deck, holder.name, from.card});
        return;
    }
    m_document.show({scenario});
    if (holder.kind == Holder::Kind::Piece) {
        m_selection.selectPart({.pieces = {holder.index}});
        emit revealRequested(m_document.scenario().pieces[holder.index].at);
        return;
    }
    if (holder.kind == Holder::Kind::Wave || holder.kind == Holder::Kind::Trigger) {
        m_selection.selectOnTimeline(holder.kind == Holder::Kind::Wave ? TimelinePart{.waves = {holder.index}}
                                                                       : TimelinePart{.triggers = {holder.index}});
        return;
    }
    m_selection.selectPart({});
    if (holder.kind == Holder::Kind::TileType) {
        emit fieldWanted(QStringLiteral("tileTypes.%1.").arg(holder.index) + (ability.isEmpty() ? "name" : ability));
        return;
    }
    if (holder.kind == Holder::Kind::None)
        emit fieldWanted("cards." + qstring(from.card));
}

void CardDetails::readCard()
{
    const Viewpoint& viewpoint = m_document.viewpoint();
    const bool onView = showsDetails(viewpoint);
    m_card.reset();
    m_cards = onView && m_showsOwnCard() ? Shared(m_document.scenario().cards) : m_document.project().cards;
    if (const auto found = std::ranges::find(*m_cards, viewpoint.card, &Card::id); onView && found != m_cards->end())
        m_card = *found;
}

void CardDetails::refresh()
{
    if (!showsDetails(m_document.viewpoint()) && !m_card)
        return;
    readCard();
    m_glossary = m_card ? Glossary(m_document.scenario(), *m_cards, *m_document.project().decks) : Glossary();
    listChain();
    listUses();
    emit changed();
}

void CardDetails::listChain()
{
    const EvolutionChain evolution = m_card ? evolutionChainOf(*m_cards, m_card->id) : EvolutionChain();
    std::vector<Row> rows;
    for (const Card* stage : evolution.stages) {
        const bool loops = evolution.loops && stage == evolution.stages.back();
        rows.push_back({.key = qstring(stage->id),
                        .title = (rows.empty() ? QString() : QStringLiteral("↳ ")) + qstring(stage->title()),
                        .detail = loops ? tr("loops back") : tr("%1 HP, cost %2").arg(stage->hp).arg(stage->cost),
                        .current = stage->id == m_document.viewpoint().card,
                        .marked = loops});
    }
    m_chain.setRows(rows.size() > 1 || evolution.loops ? rows : std::vector<Row>());
}

void CardDetails::listUses()
{
    m_mentions = m_card ? mentionsOfCard(m_document.project(), m_card->id) : std::vector<CardMention>();
    std::vector<Row> rows;
    rows.reserve(m_mentions.size());
    for (const CardMention& mention : m_mentions) {
        const bool onlyListed = mention.holder.kind == Holder::Kind::None;
        rows.push_back(
            {.key = QString::number(rows.size()),
             .title = onlyListed ? tr("The scenario “%1”").arg(qstring(mention.scenario)) : sentence(mention.what),
             .detail = onlyListed ? translated(mention.what) : qstring(mention.scenario),
             .marked = !mention.scenario.empty() && !mention.holder.name.empty()});
    }
    m_uses.setRows(rows);
}

} // namespace hexwright
