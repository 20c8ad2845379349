#include "welcome/scenario_starter.h"

#include "catalog/all_rules.h"
#include "edit/scenario_edits.h"
#include "edit/shared_tile_types.h"
#include "model/limits.h"
#include "qtbase/text.h"

namespace hexwright {

ScenarioStarter::ScenarioStarter(Document& document, FileActions& files, const Project& samples, const Project& boards)
    : m_document(document), m_files(files), m_samples(samples), m_boards(boards)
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
    if (m_newProject)
        m_files.afterQuestion([this, project] { m_files.adopt({.project = project}); });
    else
        m_document.apply({Message::tr("Add “%1”").arg(wanted), [project](Project& old) { old = project; }}, {wanted});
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
    offerShapes(rows);
    offerScenarios(rows, m_samples, QStringLiteral("sample."), tr("sample"));
    offerScenarios(rows, m_document.project(), QStringLiteral("own."), tr("this project"));
    offerScenarios(rows, m_boards, QStringLiteral("board."), tr("board"));
    for (Row& row : rows)
        row.current = row.key == m_source;
    setRows(rows);
    emit previewChanged();
}

void ScenarioStarter::offerShapes(std::vector<Row>& rows)
{
    const auto offer = [&](MapShape shape, const QString& key, const QString& title) {
        rows.push_back({.key = key, .title = title, .detail = tr("shape")});
        if (key == m_source)
            m_blank.shape = shape;
    };
    offer(MapShape::Hexagon, QStringLiteral("hexagon"), m_squares ? tr("Diamond") : tr("Hexagon"));
    offer(MapShape::Rectangle, QStringLiteral("rectangle"), tr("Rectangle"));
    if (!m_squares || m_source == u"rhombus")
        offer(MapShape::Rhombus, QStringLiteral("rhombus"), tr("Rhombus"));
    offer(MapShape::Triangle, QStringLiteral("triangle"), tr("Triangle"));
    offer(MapShape::Ring, QStringLiteral("ring"), tr("Ring"));
    offer(MapShape::Empty, QStringLiteral("empty"), tr("Empty"));
}

void ScenarioStarter::offerScenarios(std::vector<Row>& rows, const Project& project, const QString& prefix,
                                     const QString& kind)
{
    for (const auto& scenario : project.scenarios) {
        if (&project != &m_samples && std::ranges::count(m_samples.scenarios, scenario) > 0)
            continue;
        const QString name = qstring(scenario->name);
        rows.push_back({.key = prefix + name, .title = name, .detail = kind});
        if (rows.back().key == m_source)
            m_template = resolve(project, *scenario);
    }
}

} // namespace hexwright
