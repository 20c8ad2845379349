#include "generator/map_generator.h"

#include "edit/scenario_edits.h"
#include "edit/shared_tile_types.h"
#include "generate/seeds.h"
#include "qtbase/text.h"

namespace hexwright {

MapGenerator::MapGenerator(Document& document, FileActions& files)
    : m_document(document), m_files(files), m_form(document, [this] { return fields(); })
{
    connect(&m_job, &Job::changed, this, &MapGenerator::changed);
    connect(&m_evening, &Evening::ended, this, [this] {
        // A map that has not come out fair is not taken unseen.
        m_applying = m_applying && (!wantsEvening() || m_evening.fair());
        show();
    });
    connect(&document, &Document::changed, this, [this] {
        if (m_open && again() && *m_request.source != m_document.scenario()) {
            emit finished();
            m_document.refuse(Message::tr("the project has changed meanwhile; try again"));
        }
    });
}

int MapGenerator::step() const
{
    return wantsEvening() && !m_evening.gaveUp() ? evenOutStep : std::min(m_wantedStep, evenOutStep - 1);
}

int MapGenerator::steps() const
{
    const Rules rules = again() ? m_request.source->rules : m_request.recipe.rules;
    return evenOutStep + (rules->isPlayable() ? 1 : 0);
}

QString MapGenerator::remark() const
{
    if (m_applying && step() == evenOutStep)
        return tr("You get the map as soon as it is evened out.");
    if (step() + 1 == steps())
        return {};
    return step() + 1 == evenOutStep ? tr("The map is not evened out, and may be unfair.")
                                     : tr("The later steps are left out.");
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
    m_request = {
        .run = generate::RunKind::Again, .source = m_document.scenario(), .guarded = guardedLayersOf(m_document)};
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
    m_wantedStep = evenOutStep;
    m_length.reset();
    m_sheetSeed = m_request.recipe.seed;
    refresh();
    emit begun();
}

void MapGenerator::showStep(int step)
{
    m_wantedStep = step;
    if (m_evening.gaveUp())
        m_evening.forget();
    preview();
}

void MapGenerator::pick(const QString& seed)
{
    m_request.recipe.seed = seed.toULongLong();
    m_evening.forget();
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
    m_applying = m_map || m_job.running();
    show();
}

void MapGenerator::deliver(Scenario map)
{
    // The dialog closes first, so that a question about unsaved work gets the focus.
    close();
    emit finished();
    if (again()) {
        m_document.apply(replaceMap(Message::tr("Generate again"), std::move(map)));
    } else if (m_newProject) {
        Project project;
        applyPatch(project, importScenario(std::move(map)));
        m_files.afterQuestion([this, project] { m_files.adopt({.project = project}); });
    } else {
        const std::string name = map.name = freeName(scenarioNames(m_document.project()), map.name);
        const auto add = [&](Project& project) {
            importScenario(map).change(project);
            dressNewScenario(project, name);
        };
        m_document.apply({Message::tr("Add “%1”").arg(name), add}, {name});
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
    m_sheet.wait();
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
    else if (sizeText(recipe) != sizeText(m_request.recipe))
        m_length.reset();
    else if (m_length)
        m_length->size.reset();
    m_request.recipe = recipe;
    refresh();
}

void MapGenerator::refresh()
{
    m_evening.forget();
    m_form.refresh();
    preview();
    if (awaitsSize())
        m_sheet.abandon();
    else if (m_open)
        m_sheet.fill(m_request, m_sheetSeed);
}

void MapGenerator::preview()
{
    if (!m_open)
        return;
    m_map.reset();
    m_applying = false;
    if (awaitsSize()) {
        pickSize();
        return;
    }
    m_job.start(
        tr("Working out the new map…"),
        [](const MapRequest& request, int last, const generate::SizePresets& sizes, const Progress& progress) {
            progress.check();
            if (request.run == generate::RunKind::Whole)
                checkFit(request.recipe, sizes);
            return request.mapAfter(static_cast<generate::Step>(last));
        },
        std::tuple(m_request, std::min(m_wantedStep, evenOutStep - 1), presets()),
        [this](Scenario map) {
            m_map = std::move(map);
            m_problem.clear();
            if (step() == evenOutStep && !m_evening.result() && !m_evening.job()->running()) {
                m_evening.start({[](const MapRequest& request, const balance::EvenOptions& options) {
                                     return request.evenedMap(options);
                                 },
                                 std::tuple(m_request)});
            }
            show();
        },
        [this](const QString& cause) { showNothing(cause); });
}

void MapGenerator::show()
{
    if (m_map) {
        const balance::EvenedMap* evened = step() == evenOutStep && m_evening.result() ? &*m_evening.result() : nullptr;
        const Scenario& map = evened != nullptr ? evened->map : *m_map;
        if (m_applying && (evened != nullptr || step() < evenOutStep)) {
            deliver(map);
            return;
        }
        m_summary = tr("%n tile(s)", nullptr, map.tiles.size());
        const bool sameOutline = map.tiles.size() == m_board.board().tiles.size();
        m_board.show(viewOf(map), evened != nullptr ? overlayOfMap(map, evened->changedCells,
                                                                   evened->otherLayout ? TileMap() : m_map->tiles)
                                                    : overlayOfMap(map));
        if (!sameOutline)
            emit m_board.boardReplaced();
    }
    emit changed();
}

void MapGenerator::showNothing(const QString& problem)
{
    m_job.cancel();
    m_evening.forget();
    m_map.reset();
    m_applying = false;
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
