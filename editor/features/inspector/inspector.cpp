#include "inspector/inspector.h"

#include "edit/card_uses.h"
#include "forms/picture_choice.h"
#include "inspector/tile_art_chooser.h"
#include "model/known_properties.h"
#include "view/board_view.h"

namespace hexwright {

Inspector::Inspector(Document& document, Selection& selection, FileActions& files, CheckFailures failuresOf)
    : m_document(document), m_selection(selection), m_files(files), m_library(document),
      m_cardScope{false,
                  [this](bool own) {
                      m_cardScope.own = own;
                      emit cardScopeChanged();
                  }},
      m_deckScope{false, [this](bool own) { m_deckScope.own = own; }}, m_form(document, [this] { return describe(); }),
      m_deckForm(document,
                 [this] {
                     return m_document.viewpoint().page == Viewpoint::Page::Deck ? deckForm(m_document, m_deckScope)
                                                                                 : Fields();
                 }),
      m_statistics(document, [this] { return describeStatistics(); })
{
    m_aids.checks = {std::move(failuresOf), [this](std::size_t check) { emit watchRequested(check); }};
    m_aids.abilities.openLibrary = std::bind_front(&AbilityLibrary::open, &m_library);
    m_aids.abilities.tryCard = [this](const Card& card) { emit cardTrialRequested(card); };
    m_aids.abilities.tryTileType = [this](const TileType& type) { emit tileTrialRequested(type); };
    m_aids.tileTypes.choosePictures = std::bind_front(chooseTileArt, std::ref(document), std::ref(files));
    // The dialog must have given the keys back first.
    connect(&m_library, &AbilityLibrary::added, &m_form, &FormModel::reveal, Qt::QueuedConnection);
    connect(&m_form, &FormModel::pictureWanted, this, &Inspector::choosePicture);
    connect(&m_deckForm, &FormModel::entered, &m_statistics, &FormModel::refresh);
    connect(&document, &Document::scenarioReplaced, this, [this] {
        m_scopedFor = {};
        m_aids.goal = {};
        m_aids.tileTypes.editsOwn.clear();
    });
    connect(&document, &Document::settled, this, &Inspector::follow);
    connect(&document, &Document::cardShown, this, &Inspector::refresh);
    connect(&selection, &Selection::changed, this, &Inspector::follow);
    m_nextTurn.setSingleShot(true);
    m_nextTurn.setInterval(std::chrono::milliseconds(30));
    connect(&m_nextTurn, &QTimer::timeout, this, &Inspector::refresh);
}

/// One edit may signal three times, and on a large map the window has enough to do in that turn.
void Inspector::follow()
{
    if (m_document.viewpoint().page == Viewpoint::Page::Map && m_document.viewpoint() == m_scopedFor &&
        m_document.isLarge())
        m_nextTurn.start();
    else
        refresh();
}

QString Inspector::title() const
{
    if (m_document.viewpoint().onCards())
        return tr("Card");
    const MapPart& part = m_selection.part();
    const TimelinePart& timed = m_selection.onTimeline();
    if (part.size() + timed.size() > 1)
        return tr("%n thing(s) selected", nullptr, static_cast<int>(part.size() + timed.size()));
    if (!timed.empty())
        return timed.waves.empty() ? tr("Trigger") : tr("Wave");
    if (!part.areas.empty())
        return tr("Area of %n hex(es)", nullptr,
                  static_cast<int>(m_document.scenario().areas[part.areas.front()].hexes.size()));
    const MapItem item = m_selection.item();
    switch (item.kind) {
    case MapItem::Kind::Piece: {
        const Piece& piece = m_document.scenario().pieces[item.index];
        const Message plain = isCatalogueBoard(m_document.scenario())
                                  ? boardPieceTitle(viewOf(m_document.scenario()).tokens[item.index])
                                  : Message();
        return tr("%1 at %2").arg(translated(plain.empty() ? titleOf(piece.kind) : plain), qstring(cellText(piece.at)));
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
    if (m_document.viewpoint().onCards())
        return cardForm(m_document, m_cardScope, m_aids.abilities);
    if (!m_selection.onTimeline().empty())
        return timelineForm(m_document, m_selection);
    return m_selection.part().empty() ? scenarioForm(m_document, m_selection, m_aids)
                                      : selectionForm(m_document, m_selection);
}

Fields Inspector::describeStatistics()
{
    const Viewpoint& viewpoint = m_document.viewpoint();
    const Deck* shared = m_document.project().findDeck(viewpoint.deck);
    if (viewpoint.page != Viewpoint::Page::Deck || shared == nullptr)
        return {};
    const DeckUse* use = m_document.hasScenario() ? findDeckUse(*m_document.heldScenario(), shared->name) : nullptr;
    return deckStatistics(m_document, m_deckScope.own && use != nullptr && use->own ? *use->own : *shared, m_horizon);
}

void Inspector::preferOwnCards(bool prefer)
{
    m_prefersOwnCards = prefer;
    m_scopedFor.card.clear();
    refresh();
    emit cardScopeChanged();
}

void Inspector::addTileType()
{
    m_document.commitDraft();
    if (!m_document.hasScenario())
        return;
    m_selection.selectPart({});
    const std::size_t index = m_document.scenario().tileTypes.size();
    appendTileType(m_document);
    m_form.reveal(QStringLiteral("tileTypes.%1.name").arg(index));
}

void Inspector::showTileType(const QString& id)
{
    const std::string scenario = m_document.committedViewpoint().scenario;
    const std::vector<const TileType*> types = listedTileTypes(m_document);
    const auto index = std::ranges::find(types, id.toStdString(), &TileType::id) - types.begin();
    if (index == std::ssize(types))
        return;
    m_selection.selectPart({});
    m_document.show({scenario});
    const QString heading = QStringLiteral("tileTypes.%1.heading").arg(index);
    m_form.reveal(heading);
    // Coming back from the end of the list leaves it at the top, with its fields on view.
    emit m_form.focusRequested(QStringLiteral("addTileType"));
    emit m_form.focusRequested(heading);
}

void Inspector::choosePicture(const QString& key)
{
    m_document.commitDraft();
    choosePictureFile(m_files, [this, key](const Picture& picture, const QString& /*path*/) {
        m_form.set(key, QVariant::fromValue(picture));
    });
}

void Inspector::refresh()
{
    // A card or deck opens as the scenario on view plays it. From then on only the designer changes the scope.
    const Viewpoint& viewpoint = m_document.viewpoint();
    const Viewpoint earlier = std::exchange(m_scopedFor, viewpoint);
    const ProjectScenario* scenario = m_document.heldScenario();
    if (scenario != nullptr && viewpoint.card != earlier.card) {
        const CardUse* use = findCardUse(*scenario, viewpoint.card);
        m_cardScope.own = use != nullptr && (m_prefersOwnCards || !use->overridden.empty());
    }
    if (scenario != nullptr && viewpoint.deck != earlier.deck) {
        const DeckUse* use = findDeckUse(*scenario, viewpoint.deck);
        m_deckScope.own = use != nullptr && use->own;
    }
    m_form.refresh();
    m_deckForm.refresh();
    m_statistics.refresh();
    emit titleChanged();
}

} // namespace hexwright
