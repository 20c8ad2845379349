#include "navigation/navigator.h"

#include "catalog/catalog.h"
#include "qtbase/text.h"
#include "samples/given_rules.h"
#include "seating/seating.h"

namespace hexwright {

Navigator::Navigator(Document& document, Selection& selection, FileActions& files, PlayController& play,
                     Seating& seating)
    : m_document(document), m_selection(selection), m_files(files), m_play(play), m_seating(seating)
{
    const auto leaveWelcome = [this] { setWelcoming(false); };
    connect(&document, &Document::changed, this, leaveWelcome);
    connect(&document, &Document::settled, this, &Navigator::changed);
    connect(&document, &Document::cardShown, this, &Navigator::changed);
    connect(&document, &Document::scenarioReplaced, this, [this] {
        m_wayBack.reset();
        setPlaying(false);
    });
    connect(&play, &PlayController::activeChanged, this, &Navigator::playingChanged);
    connect(this, &Navigator::playingChanged, this, leaveWelcome);
    connect(this, &Navigator::playingChanged, this, &Navigator::changed);
}

void Navigator::setWelcoming(bool welcoming)
{
    if (welcoming == m_welcoming)
        return;
    if (welcoming) {
        m_document.commitDraft();
        setPlaying(false);
    }
    m_welcoming = welcoming;
    emit welcomingChanged();
}

void Navigator::setPlaying(bool wanted)
{
    if (wanted == playing())
        return;
    if (!wanted) {
        m_play.stop();
        if (const std::optional<Viewpoint> back = std::exchange(m_wayBack, std::nullopt))
            m_document.show(*back);
        return;
    }
    if (sampleForLayout(m_document.scenario()) != nullptr) {
        emit rulesWanted();
        return;
    }
    makeWayForGame();
    m_document.job()->startIfLong(
        m_document.scenario().tiles.size(), tr("Setting up the game…"),
        [](const Scenario& scenario, const Progress& /*progress*/) { return makeRuleSet(scenario); },
        std::tuple(m_document.scenario()),
        [this](const std::shared_ptr<const RuleSet>& rules) {
            m_files.attempt(tr("The scenario cannot be played"), [&] {
                m_play.start(rules);
                m_seating.restore();
            });
        },
        m_files.reporting(tr("The scenario cannot be played")));
}

void Navigator::makeWayForGame()
{
    if (!playing())
        m_wayBack = inLab() ? std::optional(m_document.committedViewpoint()) : std::nullopt;
    showPage(Viewpoint::Page::Map);
    emit leftEditing();
}

void Navigator::makeWayForDetour()
{
    const std::optional<Viewpoint> back = playing() ? m_wayBack : m_document.committedViewpoint();
    makeWayForGame();
    m_wayBack = back;
}

void Navigator::resumeEditing()
{
    if (playing() && m_wayBack && m_wayBack->page != Viewpoint::Page::Lab)
        setPlaying(false);
    else
        showMap();
}

void Navigator::showScenario(const QString& name)
{
    // A rename that is still being typed would leave `name` behind.
    const bool isOnView = name == qstring(m_document.viewpoint().scenario);
    const Viewpoint from = m_document.committedViewpoint();
    m_selection.selectPart({});
    m_document.show({isOnView ? from.scenario : name.toStdString(), inLab() ? from.page : Viewpoint::Page::Map});
}

void Navigator::showDeck(const QString& name)
{
    const bool isOnView = name == qstring(m_document.viewpoint().deck);
    const Viewpoint from = m_document.committedViewpoint();
    const Deck* deck = m_document.project().findDeck(isOnView ? from.deck : name.toStdString());
    if (deck != nullptr)
        m_document.show(
            {from.scenario, Viewpoint::Page::Deck, deck->name, deck->cards.empty() ? "" : deck->cards[0].card});
}

void Navigator::showCard(const QString& id)
{
    const bool isOnView = id == card();
    const Viewpoint from = m_document.committedViewpoint();
    std::string wanted = isOnView ? from.card : id.toStdString();
    if (const std::vector<Card>& cards = *m_document.project().cards; wanted.empty() && !cards.empty())
        wanted = cards.front().id;
    m_document.show({from.scenario, Viewpoint::Page::Cards, {}, wanted});
}

void Navigator::leaveGameFor(Viewpoint::Page page)
{
    m_wayBack.reset();
    setPlaying(false);
    if (page != Viewpoint::Page::Map)
        emit leftEditing();
    showPage(page);
}

} // namespace hexwright
