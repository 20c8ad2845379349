#include "window/workspace.h"

#include "file_menu/file_kinds.h"

namespace hexwright {

Workspace::Workspace(FileChooser chooser) : files(document, std::move(chooser))
{
    wireMap();
    wireTimeline();
    wireForms();
    wireGames();
    wireFiles();
    wireMessages();
}

void Workspace::wireMap()
{
    connect(&navigator, &Navigator::playingChanged, this, &Workspace::boardChanged);
    connect(&navigator, &Navigator::playingChanged, this, &Workspace::mapWantsKeys);
    connect(&edit, &EditController::toolChanged, this, &Workspace::mapWantsKeys);
    connect(&navigator, &Navigator::leftEditing, &edit, &EditController::pointerLeft);
    connect(&resizer, &Resizer::applied, &edit, &EditController::boardReplaced);
    connect(&cardDetails, &CardDetails::revealRequested, &edit, &EditController::revealRequested);
    connect(&search, &CommandSearch::placeReached, &edit, &EditController::revealRequested);
    connect(&search, &CommandSearch::placeReached, this, &Workspace::mapWantsKeys);
    connect(&analysis.findings, &Findings::chosen, &edit, &EditController::reveal);
    connect(&analysis.findings, &Findings::marksChanged, &edit, &EditController::showFindings);
    connect(&analysis.findings, &Findings::evenOutWanted, &evener, &MapEvener::begin);
    connect(&analysis.solution, &SolutionOverlay::answered, &edit, &EditController::showOpenings);
    connect(&analysis.overlay, &MapOverlay::read, &edit, &EditController::showReading);
    connect(&analysis.overlay, &MapOverlay::heatWanted, &lab.meter, &Meter::setHeatWanted);
    connect(&lab.meter, &Meter::measured, &analysis.overlay, &MapOverlay::readGames);
    connect(lab.meter.face(), &MeterFace::changed, &analysis.findings,
            [this] { analysis.findings.takeVerdict(lab.meter.face()->seatVerdict()); });
}

void Workspace::wireTimeline()
{
    connect(&lab.meter, &Meter::measured, &timeline.gauge,
            [this] { timeline.gauge.takeFromMeter(lab.meter.result(), lab.meter.problem()); });
    connect(&lab, &Lab::batchPlayed, &timeline.gauge, &PressureGauge::takeFromLab);
    connect(&timeline, &Timeline::revealRequested, &edit, &EditController::revealRequested);
    connect(&timeline, &Timeline::hintChanged, this, &Workspace::hintChanged);
    connect(&timeline.typicalRound, &TypicalRound::changed, this, &Workspace::boardChanged);
    connect(&edit, &EditController::toolChanged, &timeline.typicalRound, &TypicalRound::leave);
    connect(&navigator, &Navigator::leftEditing, &timeline.typicalRound, &TypicalRound::leave);
}

void Workspace::wireForms()
{
    connect(&analysis.findings, &Findings::checksJudged, &inspector, &Inspector::refresh);
    connect(&outline, &Outline::fieldWanted, inspector.form(), &FormModel::focusRequested);
    connect(&outline, &Outline::deckFieldWanted, inspector.deckFields(), &FormModel::focusRequested);
    connect(&cardDetails, &CardDetails::fieldWanted, inspector.form(), &FormModel::reveal);
    connect(&analysis.findings, &Findings::holderChosen, this,
            [this](const Holder& holder) { cardDetails.goTo(holder); });
    connect(&selection, &Selection::changed, inspector.form(), &FormModel::forgetRefusals);
    connect(&search, &CommandSearch::cardReached, &cardTable, &CardTable::takeKeys);
    connect(&cardTable, &CardTable::ownCardsChosen, &inspector, &Inspector::preferOwnCards);
    connect(&inspector, &Inspector::cardScopeChanged, &cardDetails, &CardDetails::refresh);
}

void Workspace::wireGames()
{
    connect(&lab, &Lab::watchRequested, &replays, &Replays::watchGame);
    connect(&lab, &Lab::replayRequested, &replays, &Replays::watchReplay);
    connect(&inspector, &Inspector::watchRequested, this, [this](std::size_t check) {
        const Scenario scenario = document.scenario();
        replays.watchCheck(scenario, scenario.checks.at(check));
    });
    connect(&inspector, &Inspector::cardTrialRequested, &trials, &Trials::tryCard);
    connect(&inspector, &Inspector::tileTrialRequested, &trials, &Trials::tryTileType);
    connect(&replays, &Replays::aboutToShow, &navigator, &Navigator::makeWayForGame);
}

void Workspace::wireFiles()
{
    connect(&welcome, &Welcome::starterOpened, &tour, &Tour::meetStarter);
    connect(&tour, &Tour::starterWanted, &welcome, [this] { welcome.openStarter(QStringLiteral("skirmish")); });
    connect(&welcome, &Welcome::openRequested, this, &Workspace::openPath);
    connect(&welcome, &Welcome::importRequested, &imports, &Imports::importFile);
    connect(&disk, &DiskWatch::mergeWanted, &imports, &Imports::importFile);
    connect(&clashes, &ClashDesk::hexesWanted, &edit, &EditController::reveal);
    connect(&welcome, &Welcome::replayDropped, &replays, &Replays::receive);
    connect(&replays, &Replays::playtestFound, &lab, &Lab::addReplay);
    connect(&imports, &Imports::replayChosen, &lab, &Lab::addReplay);
    connect(&welcome, &Welcome::artDropped, &artLoader, &ArtLoader::offer);
    connect(&artLoader, &ArtLoader::loaded, this, [this](const QString& type) {
        if (navigator.editingMap())
            edit.chooseTileType(type);
        emit edit.artWanted();
    });
    connect(&lab, &Lab::playtestTableChosen, this,
            [this](const QString& path) { imports.tables()->offer(path, true); });
    connect(imports.tables(), &TableImporter::playtestsImported, this, [this] { lab.open(Lab::Playtests); });
}

void Workspace::wireMessages()
{
    connect(&navigator, &Navigator::changed, this, &Workspace::hintChanged);
    connect(&lab, &Lab::tabChanged, this, &Workspace::hintChanged);
    connect(&sketch, &SketchPlacer::changed, this, &Workspace::hintChanged);
    connect(&edit, &EditController::hintChanged, this, &Workspace::hintChanged);
    const auto remark = [this](const QString& text) { emit noticed(text, false); };
    const auto warn = [this](const QString& cause) { emit noticed(cause, true); };
    connect(&files, &FileActions::done, this, remark);
    connect(&replays.keeper, &CheckKeeper::kept, this, remark);
    connect(&document, &Document::refused, this, warn);
    connect(&hand, &HandPlay::refused, this, warn);
    connect(&invitations, &Invitations::troubled, this, warn);
}

void Workspace::load(const QString& path)
{
    if (isReplayPath(path))
        replays.loadReplay(path);
    else
        files.load(path);
}

void Workspace::openPath(const QString& path)
{
    if (isReplayPath(path))
        replays.startLoading(path);
    else
        files.startLoading(path);
}

void Workspace::wait()
{
    for (Job* job : {document.job(), files.job(), imports.tables()->job(), revisions.comparison()->job(), resizer.job(),
                     clashes.job(), invitations.job()})
        job->wait();
    generator.wait();
    analysis.findings.wait();
    analysis.fairness.job()->wait();
    lab.wait();
    timeline.gauge.job()->wait();
    timeline.typicalRound.job()->wait();
    analysis.overlay.job()->wait();
    analysis.solution.wait();
}

BoardController* Workspace::board()
{
    if (navigator.playing())
        return &play;
    return timeline.typicalRound.hasBoard() ? static_cast<BoardController*>(&timeline.typicalRound) : &edit;
}

QString Workspace::hint() const
{
    if (!trials.title().isEmpty())
        return tr("Keys 1 to 9 choose an ability, Up and Down a marked hex, and Enter acts there. The Partner can "
                  "wound or kill any unit.");
    if (navigator.playing())
        return tr("Playing never changes the scenario. F5 returns to editing.");
    if (sketch.placing())
        return tr("Drag the sketch to move it, and its corner to size it.");
    if (navigator.onMap())
        return timeline.hint().isEmpty() ? edit.hint() : timeline.hint();
    if (navigator.inLab() && lab.current() == Lab::Playtests)
        return tr("People's games stand beside the bots'. F6 returns to the map.");
    if (navigator.inLab())
        return tr("Every figure comes from games that bots have played. F6 returns to the map.");
    if (layoutEditor.onView())
        return tr("Drag a box or its handles, or use the arrow keys. With Shift it does not snap.");
    if (navigator.onDeck())
        return tr("Click a card's name to edit it.");
    return tr("Type to change a cell. Blocks of cells can be copied to and from a spreadsheet.");
}

} // namespace hexwright
