#include "window/workspace.h"

#include "catalog/catalog.h"

namespace hexwright {

Workspace::Workspace(FileChooser chooser) : m_files(m_document, std::move(chooser))
{
    connect(&m_resizer, &Resizer::applied, &m_edit, &EditController::boardReplaced);
    connect(&m_findings, &Findings::chosen, &m_edit, &EditController::reveal);
    connect(&m_findings, &Findings::marksChanged, &m_edit, &EditController::showFindings);
    connect(&m_mapOverlay, &MapOverlay::read, &m_edit, &EditController::showReading);
    connect(&m_solution, &SolutionOverlay::answered, &m_edit, &EditController::showOpenings);
    connect(&m_cardDetails, &CardDetails::revealRequested, &m_edit, &EditController::revealRequested);
    connect(&m_play, &PlayController::activeChanged, this, &Workspace::playingChanged);
    connect(this, &Workspace::playingChanged, this, &Workspace::hintChanged);
    connect(&m_tracing, &SketchPlacer::changed, this, &Workspace::hintChanged);
    connect(&m_outline, &Outline::changed, this, &Workspace::hintChanged);
    connect(&m_edit, &EditController::hintChanged, this, &Workspace::hintChanged);
    connect(&m_document, &Document::scenarioReplaced, this, [this] {
        m_cameFromLab = false;
        setPlaying(false);
    });
    connect(&m_lab, &Lab::playtestTableChosen, this,
            [this](const QString& path) { m_imports.tables()->offer(path, true); });
    connect(m_imports.tables(), &TableImporter::playtestsImported, this, [this] { showLab(Lab::Playtests); });
    connect(&m_recordings, &Replays::aboutToShow, this, &Workspace::leaveEditing);
    // The canvas must have gone back to the editor before it hears of this.
    connect(&m_recordings, &Replays::foreignBoardLeft, &m_edit, &EditController::boardReplaced, Qt::QueuedConnection);
    connect(&m_inspector, &Inspector::watchRequested, this, [this](std::size_t check) {
        const Scenario scenario = m_document.scenario();
        m_recordings.watchCheck(scenario, scenario.checks.at(check));
    });
}

void Workspace::load(const QString& path)
{
    if (Replays::isReplayPath(path))
        m_recordings.loadReplay(path);
    else
        m_files.load(path);
}

void Workspace::openPath(const QString& path)
{
    if (Replays::isReplayPath(path))
        m_recordings.startLoading(path);
    else
        m_files.startLoading(path);
}

void Workspace::wait()
{
    for (Job* job :
         {m_document.job(), m_files.job(), m_imports.tables()->job(), m_revisions.comparison()->job(), m_resizer.job()})
        job->wait();
    m_maker.wait();
    m_findings.wait();
    m_fairness.job()->wait();
    m_meter.wait();
    m_lab.wait();
    m_mapOverlay.job()->wait();
    m_solution.wait();
}

BoardController* Workspace::board()
{
    return playing() ? static_cast<BoardController*>(&m_play) : &m_edit;
}

QString Workspace::hint() const
{
    if (playing())
        return tr("Playing never changes the scenario. F5 returns to editing.");
    if (m_tracing.placing())
        return tr("Drag the sketch to move it, and its corner to size it.");
    if (m_outline.onMap())
        return m_edit.hint();
    if (m_outline.inLab())
        return tr("Every figure comes from games that bots have played. F6 returns to the map.");
    if (m_outline.onDeck())
        return tr("Click a card's name to edit it.");
    return tr("Type to change a cell. Blocks of cells can be copied to and from a spreadsheet.");
}

void Workspace::setPlaying(bool wanted)
{
    if (wanted == playing())
        return;
    if (!wanted) {
        m_play.stop();
        if (std::exchange(m_cameFromLab, false))
            m_outline.showLab();
        return;
    }
    leaveEditing();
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

void Workspace::showLab(int tab)
{
    m_cameFromLab = false;
    setPlaying(false);
    m_edit.pointerLeft();
    m_lab.choose(tab);
    m_outline.showLab();
}

void Workspace::showMap()
{
    m_cameFromLab = false;
    setPlaying(false);
    m_outline.showMap();
}

void Workspace::leaveEditing()
{
    if (!playing())
        m_cameFromLab = m_outline.inLab();
    m_outline.showMap();
    m_edit.pointerLeft();
}

} // namespace hexwright
