#include "generator/map_generator.h"

#include "canvas/ghost.h"
#include "edit/scenario_edits.h"
#include "qtbase/text.h"

#include <QLocale>

namespace hexwright {

MapGenerator::MapGenerator(Document& document, FileActions& files)
    : m_document(document), m_files(files), m_form(document, [this] { return fields(); })
{
}

void MapGenerator::begin(bool newProject)
{
    m_document.commitDraft();
    m_newProject = newProject;
    m_request = {};
    open([this] {
        if (const auto remembered = m_newProject ? std::nullopt : generate::storedRecipe(m_document.scenario()))
            return *remembered;
        generate::Recipe recipe;
        setSize(recipe, presets().front().name, presets());
        return recipe;
    });
}

void MapGenerator::beginAgain()
{
    m_document.commitDraft();
    m_newProject = false;
    m_request = {.run = generate::RunKind::Again, .source = m_document.scenario()};
    open([this] { return generate::recipeToRunAgain(*m_request.source); });
}

void MapGenerator::open(const std::function<generate::Recipe()>& firstRecipe)
{
    m_document.endGesture();
    try {
        m_request.recipe = firstRecipe();
    } catch (const Error& error) {
        m_document.refuse(error.message()); // the dialog begins with the defaults instead
    }
    m_open = true;
    m_last = generate::Step::Specials;
    m_sheetSeed = m_request.recipe.seed;
    refresh();
    emit begun();
}

void MapGenerator::showStep(int step)
{
    m_last = static_cast<generate::Step>(step);
    preview();
}

void MapGenerator::pick(const QString& seed)
{
    m_request.recipe.seed = seed.toULongLong();
    m_form.refresh();
    preview();
}

void MapGenerator::drawOtherSeeds()
{
    m_request.recipe.seed = m_sheetSeed = generate::derivedSeed(m_sheetSeed);
    refresh();
}

void MapGenerator::apply()
{
    m_document.commitDraft();
    m_job.whenIdle([this] {
        if (!m_map)
            return;
        Scenario map = *m_map;
        // The dialog closes first, so that a question about unsaved work gets the focus.
        emit finished();
        deliver(std::move(map));
    });
}

void MapGenerator::deliver(Scenario map)
{
    if (again()) {
        m_document.applyLarge(regenerate(map.name, m_request.recipe, m_request.firstStep(), m_last), map.tiles.size());
    } else if (m_newProject) {
        Project project;
        applyPatch(project, importScenario(std::move(map)));
        m_files.afterQuestion([this, project] { m_files.adopt({.project = project}); });
    } else {
        const std::string name = map.name = freeName(scenarioNames(m_document.project()), map.name);
        m_document.apply({Message::tr("Add “%1”").arg(name), importScenario(std::move(map)).change}, {name});
    }
}

void MapGenerator::close()
{
    m_form.discardDraft();
    m_open = false;
    m_sheet.abandon();
    showNothing({});
}

void MapGenerator::addLanes()
{
    m_document.commitDraft();
    m_document.applyLarge(generate::addFittedLanes(m_document.scenario().name), m_document.scenario().tiles.size());
}

void MapGenerator::wait()
{
    m_job.wait();
    m_sheet.job()->wait();
}

generate::SizePresets MapGenerator::presets() const
{
    return generate::sizePresetsOf(m_newProject ? Project() : m_document.project());
}

void MapGenerator::edit(const std::function<void(generate::Recipe&)>& change)
{
    generate::Recipe recipe = m_request.recipe;
    try {
        change(recipe);
    } catch (const Error& error) {
        setProblem(sentence(error.message()));
        return;
    }
    if (recipe.seed != m_request.recipe.seed)
        m_sheetSeed = recipe.seed;
    m_request.recipe = recipe;
    refresh();
}

void MapGenerator::refresh()
{
    m_form.refresh();
    preview();
    if (m_open)
        m_sheet.fill(m_request, m_sheetSeed);
}

void MapGenerator::preview()
{
    if (!m_open)
        return;
    m_map.reset();
    m_job.start(
        tr("Working out the new map…"),
        [](const MapRequest& request, generate::Step last, const generate::SizePresets& sizes,
           const Progress& progress) {
            progress.check();
            if (request.run == generate::RunKind::Whole)
                checkFit(request.recipe, sizes);
            Scenario map = request.mapAfter(last);
            progress.check();
            generate::Evenness evenness = generate::evennessOf(map);
            return Outcome{std::move(map), std::move(evenness)};
        },
        std::tuple(m_request, m_last, presets()), [this](Outcome outcome) { show(std::move(outcome)); },
        [this](const QString& cause) { showNothing(cause); });
    emit changed();
}

void MapGenerator::show(Outcome outcome)
{
    std::vector<Row> rows;
    rows.reserve(outcome.evenness.spreads.size());
    for (const generate::Spread& spread : outcome.evenness.spreads) {
        rows.push_back({.key = QString::number(rows.size()),
                        .title = translated(spread.title),
                        .detail = spread.least == spread.most ? QLocale().toString(spread.most)
                                                              : tr("%L1 to %L2").arg(spread.least).arg(spread.most)});
    }
    m_spreads.setRows(rows);
    const int tiles = outcome.map.tiles.size();
    m_summary = rows.empty() ? tr("%n tile(s)", nullptr, tiles)
                             : tr("Fairness %1%, on %n tile(s)", nullptr, tiles).arg(outcome.evenness.percent);
    BoardOverlay overlay;
    if (!outcome.map.locked.empty())
        overlay.editMarks.sheets.push_back({sheetOf(outcome.map.locked), PlacedSheet::Look::Locked});
    BoardView view = viewOf(outcome.map);
    const bool sameOutline = view.tiles.size() == m_board.board().tiles.size();
    m_board.show(std::move(view), std::move(overlay));
    if (!sameOutline)
        emit m_board.boardReplaced();
    m_map = std::move(outcome.map);
    setProblem({});
}

void MapGenerator::showNothing(const QString& problem)
{
    m_job.cancel();
    m_map.reset();
    m_spreads.setRows({});
    m_summary.clear();
    m_board.show({}, {});
    setProblem(problem);
}

void MapGenerator::setProblem(const QString& problem)
{
    m_problem = problem;
    emit changed();
}

} // namespace hexwright
