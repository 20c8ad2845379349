#include "models/inspector.h"

#include "edit/card_uses.h"

namespace hexwright {

Inspector::Inspector(Document& document, Selection& selection, const Findings& findings)
    : m_document(document), m_selection(selection),
      m_checks{[&findings](std::size_t check) { return findings.failuresOf(check); },
               [this](std::size_t check) { emit watchRequested(check); }},
      m_cardScope{false, [this](bool own) { m_cardScope.own = own; }},
      m_deckScope{false, [this](bool own) { m_deckScope.own = own; }}, m_form(document, [this] { return describe(); }),
      m_deckForm(document, [this] {
          return m_document.viewpoint().page == Viewpoint::Page::Deck ? deckForm(m_document, m_deckScope) : Fields();
      })
{
    connect(&document, &Document::scenarioReplaced, this, [this] { m_scopedFor = {}; });
    connect(&document, &Document::settled, this, &Inspector::refresh);
    connect(&findings, &Findings::checksJudged, this, &Inspector::refresh);
    connect(&selection, &Selection::changed, this, &Inspector::refresh);
}

QString Inspector::title() const
{
    if (m_document.viewpoint().page != Viewpoint::Page::Map)
        return tr("Card");
    const MapItem item = m_selection.item();
    switch (item.kind) {
    case MapItem::Kind::Piece: {
        const Piece& piece = m_document.scenario().pieces[item.index];
        return tr("%1 at %2").arg(translated(choiceTitle(piece.kind)), qstring(cellText(piece.at)));
    }
    case MapItem::Kind::Lane:
        return tr("Lane of %n hex(es)", nullptr,
                  static_cast<int>(m_document.scenario().lanes[item.index].hexes.size()));
    case MapItem::Kind::Tile: return tr("Tile at %1").arg(qstring(cellText(item.cell)));
    case MapItem::Kind::None: break;
    }
    return tr("Scenario");
}

Fields Inspector::describe()
{
    if (m_document.viewpoint().page != Viewpoint::Page::Map)
        return cardForm(m_document, m_cardScope);
    const MapItem item = m_selection.item();
    return item.kind == MapItem::Kind::None ? scenarioForm(m_document, m_checks) : mapItemForm(m_document, item);
}

void Inspector::refresh()
{
    // A card or deck opens as the scenario on view plays it. From then on only the designer changes the scope.
    const Viewpoint& viewpoint = m_document.viewpoint();
    const Viewpoint earlier = std::exchange(m_scopedFor, viewpoint);
    const ProjectScenario* scenario = m_document.heldScenario();
    if (scenario != nullptr && viewpoint.card != earlier.card) {
        const CardUse* use = findCardUse(*scenario, viewpoint.card);
        m_cardScope.own = use != nullptr && !use->overridden.empty();
    }
    if (scenario != nullptr && viewpoint.deck != earlier.deck) {
        const DeckUse* use = findDeckUse(*scenario, viewpoint.deck);
        m_deckScope.own = use != nullptr && use->own;
    }
    m_form.refresh();
    m_deckForm.refresh();
    emit titleChanged();
}

} // namespace hexwright
