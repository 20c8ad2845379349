#include "generator/map_maker.h"

#include "canvas/ghost.h"
#include "edit/scenario_edits.h"
#include "qtbase/text.h"
#include "samples/samples.h"

#include <QLocale>

namespace hexwright {

MapMaker::MapMaker(Document& document, FileActions& files)
    : m_document(document), m_files(files), m_form(document, [this] { return fields(); })
{
}

void MapMaker::begin(bool newProject)
{
    m_document.commitDraft();
    m_newProject = newProject;
    const Project samples = sampleProject();
    m_order = {.source = resolve(samples, *samples.scenarios.front())};
    open([this] {
        if (const auto remembered = m_newProject ? std::nullopt : generate::storedRecipe(m_document.scenario()))
            return *remembered;
        generate::Recipe recipe;
        setSize(recipe, presets().front().name, presets());
        return recipe;
    });
}

void MapMaker::beginAgain()
{
    m_document.commitDraft();
    m_newProject = false;
    m_order = {.run = generate::RunKind::Again, .source = m_document.scenario()};
    open([this] { return generate::recipeToRunAgain(*m_order.source); });
}

void MapMaker::open(const std::function<generate::Recipe()>& firstRecipe)
{
    m_document.endGesture();
    try {
        m_order.recipe = firstRecipe();
    } catch (const Error& error) {
        m_document.refuse(error.message()); // the dialog begins with the defaults instead
    }
    m_open = true;
    m_last = generate::Step::Specials;
    m_sheetSeed = m_order.recipe.seed;
    refresh();
    emit begun();
}

void MapMaker::showStep(int step)
{
    m_last = static_cast<generate::Step>(step);
    preview();
}

void MapMaker::pick(const QString& seed)
{
    m_order.recipe.seed = seed.toULongLong();
    m_form.refresh();
    preview();
}

void MapMaker::drawOtherSeeds()
{
    m_order.recipe.seed = m_sheetSeed = generate::derivedSeed(m_sheetSeed);
    refresh();
}

void MapMaker::apply()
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

void MapMaker::deliver(Scenario map)
{
    if (again()) {
        m_document.applyLarge(regenerate(map.name, m_order.recipe, m_order.firstStep(), m_last), map.tiles.size());
    } else if (m_newProject) {
        Project project;
        applyPatch(project, importScenario(std::move(map)));
        m_files.afterQuestion([this, project] { m_files.adopt({.project = project}); });
    } else {
        const std::string name = map.name = freeName(scenarioNames(m_document.project()), map.name);
        m_document.apply({Message::tr("Add “%1”").arg(name), importScenario(std::move(map)).change}, {name});
    }
}

void MapMaker::close()
{
    m_form.discardDraft();
    m_open = false;
    m_sheet.abandon();
    showNothing({});
}

void MapMaker::addLanes()
{
    m_document.commitDraft();
    m_document.applyLarge(generate::addFittedLanes(m_document.scenario().name), m_document.scenario().tiles.size());
}

void MapMaker::wait()
{
    m_job.wait();
    m_sheet.job()->wait();
}

generate::SizePresets MapMaker::presets() const
{
    return generate::sizePresetsOf(m_newProject ? Project() : m_document.project());
}

void MapMaker::edit(const std::function<void(generate::Recipe&)>& change)
{
    generate::Recipe recipe = m_order.recipe;
    try {
        change(recipe);
    } catch (const Error& error) {
        setProblem(sentence(error.message()));
        return;
    }
    if (recipe.seed != m_order.recipe.seed)
        m_sheetSeed = recipe.seed;
    m_order.recipe = recipe;
    refresh();
}

void MapMaker::refresh()
{
    m_form.refresh();
    preview();
    if (m_open)
        m_sheet.fill(m_order, m_sheetSeed);
}

void MapMaker::preview()
{
    if (!m_open)
        return;
    m_map.reset();
    m_job.start(
        tr("Working out the new map…"),
        [](const MapOrder& order, generate::Step last, const generate::SizePresets& sizes, const Progress& progress) {
            progress.check();
            if (order.run == generate::RunKind::Whole)
                checkFit(order.recipe, sizes);
            Scenario map = order.mapAfter(last);
            progress.check();
            generate::Evenness evenness = generate::evennessOf(map);
            return Outcome{std::move(map), std::move(evenness)};
        },
        std::tuple(m_order, m_last, presets()), [this](Outcome outcome) { show(std::move(outcome)); },
        [this](const QString& cause) { showNothing(cause); });
    emit changed();
}

void MapMaker::show(Outcome outcome)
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
        overlay.drafting.sheets.push_back({sheetOf(outcome.map.locked), PlacedSheet::Look::Locked});
    BoardView view = viewOf(outcome.map);
    const bool sameOutline = view.tiles.size() == m_board.board().tiles.size();
    m_board.show(std::move(view), std::move(overlay));
    if (!sameOutline)
        emit m_board.boardReplaced();
    m_map = std::move(outcome.map);
    setProblem({});
}

void MapMaker::showNothing(const QString& problem)
{
    m_job.cancel();
    m_map.reset();
    m_spreads.setRows({});
    m_summary.clear();
    m_board.show({}, {});
    setProblem(problem);
}

void MapMaker::setProblem(const QString& problem)
{
    m_problem = problem;
    emit changed();
}

} // namespace hexwright
