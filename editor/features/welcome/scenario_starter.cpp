#include "welcome/scenario_starter.h"

#include "catalog/all_rules.h"
#include "edit/scenario_edits.h"
#include "edit/shared_tile_types.h"
#include "model/limits.h"
#include "qtbase/text.h"
#include "samples/samples.h"
#include "samples/starters.h"

namespace hexwright {

Templates::Templates() : samples(sampleProject()), boards(boardCatalogue())
{
    for (const Starter& starter : allStarters())
        starters.emplace(starter.id, starter.scenario());
}

ScenarioStarter::ScenarioStarter(Document& document, FileActions& files, const Templates& templates)
    : m_document(document), m_files(files), m_templates(templates)
{
    connect(this, &ScenarioStarter::chosen, this, &ScenarioStarter::refresh);
}

void ScenarioStarter::begin(bool newProject)
{
    m_document.commitDraft();
    m_newProject = newProject;
    refresh();
    if (rowOf(m_source) < 0)
        setProperty("source", QStringLiteral("hexagon"));
    emit begun();
}

QString ScenarioStarter::create(const QString& name)
{
    const std::string wanted = name.trimmed().toStdString();
    Project project = m_newProject ? Project() : m_document.project();
    try {
        checkNewName(scenarioNames(project), wanted);
        Scenario scenario = m_template ? *m_template : blankScenario(m_blank, defaultRules());
        scenario.name = wanted;
        applyPatch(project, importScenario(std::move(scenario)));
        dressNewScenario(project, wanted);
    } catch (const Error& error) {
        return sentence(error.message());
    }
    const auto announce = [this, isStarter = m_source.startsWith(u"starter.")] {
        if (isStarter)
            emit starterTaken();
    };
    if (m_newProject) {
        m_files.afterQuestion([this, project, announce] {
            m_files.adopt({.project = project});
            announce();
        });
    } else if (m_document.apply({Message::tr("Add “%1”").arg(wanted), [project](Project& old) { old = project; }},
                                {wanted})) {
        announce();
    }
    return {};
}

int ScenarioStarter::longestSide()
{
    return limits::mapSide;
}

QString ScenarioStarter::suggestedName() const
{
    const NameSet taken = m_newProject ? NameSet() : scenarioNames(m_document.project());
    return qstring(freeName(taken, m_template ? m_template->name : tr("Scenario").toStdString()));
}

QString ScenarioStarter::summary() const
{
    if (m_template && !m_template->briefing.empty())
        return qstring(m_template->briefing);
    QString tiles = tr("%n tile(s)", nullptr, m_template ? m_template->tiles.size() : tileCountOf(m_blank));
    if (m_template || !m_squares)
        return tiles;
    const Message titles =
        titlesOfRules([](Rules rules) { return rules->grid == GridKind::Square; }, Message::tr("%1 or %2"));
    return tr("%1. To play on squares, choose %2 as the rules.").arg(tiles, translated(titles));
}

BoardSnapshot ScenarioStarter::preview() const
{
    if (m_template)
        return BoardSnapshot::of(*m_template);
    // A small picture cannot show more tiles than this, so a larger map is drawn in proportion.
    constexpr int mostShown = 96;
    BlankMap shown = m_blank;
    if (const int side = std::max(shown.width, shown.hasHeight() ? shown.height : 0); side > mostShown) {
        shown.width = std::max(1, shown.width * mostShown / side);
        shown.height = std::max(1, shown.height * mostShown / side);
    }
    return BoardSnapshot::of(blankScenario(shown));
}

void ScenarioStarter::refresh()
{
    m_template.reset();
    m_blank = {.grid = m_squares ? GridKind::Square : GridKind::Hex,
               .width = std::clamp(m_width, 1, limits::mapSide),
               .height = std::clamp(m_height, 1, limits::mapSide),
               .pointy = m_pointy};
    std::vector<Row> rows;
    for (const Starter& starter : allStarters()) {
        if (offer(rows, "starter." + qstring(starter.id), translated(starter.title), tr("starter")))
            m_template = m_templates.starters.at(starter.id);
    }
    offerShapes(rows);
    offerScenarios(rows, m_document.project(), QStringLiteral("own."), tr("this project"));
    offerScenarios(rows, m_templates.samples, QStringLiteral("sample."), tr("sample"));
    for (const Scenario& board : m_templates.boards) {
        if (offer(rows, "board." + qstring(board.name), qstring(board.name), tr("board")))
            m_template = board;
    }
    setRows(rows);
    emit previewChanged();
}

bool ScenarioStarter::offer(std::vector<Row>& rows, const QString& key, const QString& title, const QString& kind) const
{
    Row& row = rows.emplace_back(Row{.key = key, .title = title, .detail = kind});
    row.current = key == m_source;
    return row.current;
}

void ScenarioStarter::offerShapes(std::vector<Row>& rows)
{
    const auto offerShape = [&](MapShape shape, const QString& key, const QString& title) {
        if (offer(rows, key, title, tr("shape")))
            m_blank.shape = shape;
    };
    offerShape(MapShape::Hexagon, QStringLiteral("hexagon"), m_squares ? tr("Diamond") : tr("Hexagon"));
    offerShape(MapShape::Rectangle, QStringLiteral("rectangle"), tr("Rectangle"));
    if (!m_squares || m_source == u"rhombus")
        offerShape(MapShape::Rhombus, QStringLiteral("rhombus"), tr("Rhombus"));
    offerShape(MapShape::Triangle, QStringLiteral("triangle"), tr("Triangle"));
    offerShape(MapShape::Ring, QStringLiteral("ring"), tr("Ring"));
    offerShape(MapShape::Empty, QStringLiteral("empty"), tr("Empty"));
}

void ScenarioStarter::offerScenarios(std::vector<Row>& rows, const Project& project, const QString& prefix,
                                     const QString& kind)
{
    for (const auto& scenario : project.scenarios) {
        if (&project != &m_templates.samples && std::ranges::count(m_templates.samples.scenarios, scenario) > 0)
            continue;
        const QString name = qstring(scenario->name);
        if (offer(rows, prefix + name, name, kind))
            m_template = resolve(project, *scenario);
    }
}

} // namespace hexwright
