#include "tour/tour.h"

#include "preferences/preferences.h"
#include "qtbase/text.h"
#include "seating/seating.h"

namespace hexwright {
namespace {

constexpr QLatin1String tourOfferedKey("tourOffered");

bool gainsObjective(const Scenario& before, const Scenario& after)
{
    const auto objectivesOf = [](const Scenario& map) {
        int count = 0;
        map.tiles.forEach([&](Cell cell, Tile /*tile*/) { count += map.behaviourAt(cell).objective ? 1 : 0; });
        return count;
    };
    return objectivesOf(after) > objectivesOf(before);
}

} // namespace

Tour::Tour(Document& document, Navigator& navigator, PlayController& play, Seating& seating)
    : m_document(document), m_navigator(navigator), m_play(play), m_seating(seating)
{
    connect(&document, &Document::scenarioReplaced, this, &Tour::followScenario);
    connect(&document, &Document::settled, this, &Tour::followEdit);
    connect(&play, &PlayController::gameReplaced, this, [this] { m_roundOfTurn.reset(); });
    connect(&play, &PlayController::positionChanged, this, &Tour::followGame);
    connect(&navigator, &Navigator::changed, this, &Tour::changed);
}

bool Tour::astray() const
{
    if (current().isInGame())
        return current().deed != TourDeed::Begin && !m_navigator.playing();
    return !m_navigator.editingMap();
}

QString Tour::title() const
{
    if (!running())
        return tr("New here?");
    return tr("%1 of %2: %3").arg(m_step + 1).arg(m_steps.size()).arg(translated(current().title));
}

QString Tour::text() const
{
    if (!running())
        return tr("A tour of two minutes goes from this map to its first verdict. It is also in the Help menu.");
    if (!astray())
        return translated(current().text);
    return current().isInGame() ? tr("Press Play (F5) to start a game.") : tr("Press Edit to go back to the map.");
}

QStringList Tour::controls() const
{
    if (!running() || m_navigator.welcoming())
        return {};
    if (!astray())
        return current().controls;
    return {current().isInGame() ? QStringLiteral("playMode") : QStringLiteral("editMode")};
}

void Tour::meetStarter()
{
    if (m_state == State::AwaitsStarter) {
        begin();
    } else if (Preferences preferences; !preferences.value(tourOfferedKey, false).toBool()) {
        preferences.setValue(tourOfferedKey, true);
        m_state = State::Offered;
        emit changed();
    }
}

void Tour::begin()
{
    Preferences().setValue(tourOfferedKey, true);
    const Scenario& scenario = m_document.scenario();
    const bool playable = !m_navigator.welcoming() && scenario.rules->isPlayable() && !teamsOf(scenario).empty();
    m_state = playable ? State::Running : State::AwaitsStarter;
    m_step = 0;
    m_done.clear();
    followScenario();
    if (!playable)
        emit starterWanted();
}

void Tour::end()
{
    m_state = State::Off;
    m_seen = {};
    emit changed();
}

void Tour::move(int steps)
{
    m_step = std::clamp(m_step + steps, 0, static_cast<int>(m_steps.size()) - 1);
    emit changed();
}

void Tour::followScenario()
{
    if (offered())
        m_state = State::Off;
    if (running()) {
        m_seen = m_document.scenario();
        m_seating.seatPersonIn(m_seen.name);
        const TourDeed reached = m_step == 0 ? TourDeed::Paint : current().deed;
        m_steps = tourStepsFor(m_seen.rules);
        m_step = static_cast<int>(std::ranges::lower_bound(m_steps, reached, {}, &TourStep::deed) - m_steps.begin());
    }
    emit changed();
}

void Tour::followEdit()
{
    if (!running())
        return;
    const Scenario& now = m_document.scenario();
    const bool painted = now.tiles != m_seen.tiles;
    if (painted)
        note(TourDeed::Paint);
    if (now.pieces.size() > m_seen.pieces.size() ||
        (painted && !m_done.contains(TourDeed::Place) && !now.rules->readsFigures() && gainsObjective(m_seen, now)))
        note(TourDeed::Place);
    if (now.waves.size() > m_seen.waves.size())
        note(TourDeed::AddWave);
    if (now.rules != m_seen.rules || now.name != m_seen.name)
        followScenario();
    m_seen = now;
}

void Tour::followGame()
{
    if (!running() || !m_play.active())
        return;
    if (m_play.game()->awaitsPerson() && !m_roundOfTurn)
        m_roundOfTurn = m_play.round();
    if (!m_play.atStart() || m_roundOfTurn)
        note(TourDeed::Begin);
    if (m_roundOfTurn && (m_play.round() > *m_roundOfTurn || m_play.over()))
        note(TourDeed::PlayTurn);
}

void Tour::note(TourDeed deed)
{
    m_done.insert(deed);
    if (current().deed != deed)
        return;
    // Nothing notes the last step, so this ends.
    while (m_done.contains(current().deed))
        ++m_step;
    emit changed();
}

} // namespace hexwright
