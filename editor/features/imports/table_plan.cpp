#include "imports/table_plan.h"

#include "base/spelling.h"
#include "edit/difference.h"
#include "jobs/job.h"
#include "linked/table_import.h"
#include "playlog/playtest_table.h"
#include "qtbase/text.h"

#include <QFileInfo>

#include <set>

namespace hexwright {
namespace {

void addPlanRow(TablePlan& plan, const Message& text, bool isRemark)
{
    plan.rows.push_back({.key = QString::number(plan.rows.size()), .title = sentence(text), .marked = isRemark});
}

void addPlanRemarks(TablePlan& plan, const Notices& notices, const std::string& sheet)
{
    for (const Diagnostic& notice : notices)
        addPlanRow(plan, Diagnostic{notice.cause, notice.place, sheet}.message(), true);
}

std::vector<std::string> someValuesOf(const Table& table, std::size_t place)
{
    constexpr std::size_t most = 1000;
    std::set<std::string> values;
    for (auto row = table.rows.begin(); row != table.rows.end() && values.size() < most; ++row)
        values.insert(trimmedText(row->cell(place)));
    values.erase("");
    return {values.begin(), values.end()};
}

Message doubtQuestion(const MappedTable& mapped)
{
    const ColumnDoubt& doubt = mapped.map.doubts.front();
    std::vector<std::string_view> labels;
    labels.reserve(doubt.candidates.size());
    for (const std::size_t place : doubt.candidates)
        labels.push_back(mapped.map.columns[place].label);
    const auto field = std::ranges::find(mapped.offered, doubt.field, &ColumnField::id);
    return Message::tr("Which column holds “%1”? It could be: %2")
        .arg(field == mapped.offered.end() ? Message::verbatim(doubt.field) : field->title)
        .arg(joined(labels));
}

SheetPreview previewOf(const MappedTable& mapped)
{
    SheetPreview sheet{{}, mapped.offered, mapped.map.rest};
    constexpr std::size_t rowsShown = 4;
    constexpr std::size_t bytesShown = 200;
    for (std::size_t place = 0; place < mapped.map.columns.size(); ++place) {
        ColumnPreview preview{mapped.map.columns[place], mapped.map.isInDoubt(place)};
        for (std::size_t row = 0; row < std::min(rowsShown, mapped.table.rows.size()); ++row)
            preview.firstCells << qstring(mapped.table.rows[row].cell(place).substr(0, bytesShown)).simplified();
        const auto field = std::ranges::find(mapped.offered, preview.column.field, &ColumnField::id);
        if (field != mapped.offered.end() && field->takesValue)
            preview.values = someValuesOf(mapped.table, place);
        sheet.columns.push_back(std::move(preview));
    }
    return sheet;
}

class TablePlanner {
public:
    TablePlanner(const TableImportRequest& request, const Project& project, std::string scenario, QString projectPath)
        : m_plan{request}, m_project(project), m_scenario(std::move(scenario)), m_projectPath(std::move(projectPath))
    {
    }

    TablePlan plan()
    {
        try {
            const QString& path = m_plan.request.path;
            m_sources = isPlaytestJsonPath(path) ? std::vector{TableSource{path}}
                                                 : tablesIn(path, qstring(m_plan.request.encoding));
            completeRequest();
            m_plan.sheets.resize(m_sources.size());
            holdsGames() ? planPlaytests() : planCards();
        } catch (const Error&) {
            // The columns stay on show, since another choice may be the cure.
            m_plan.problem = causeOfThrow();
        }
        if (!m_plan.problem.isEmpty())
            m_plan.rows.clear();
        return std::move(m_plan);
    }

private:
    [[nodiscard]] bool holdsGames() const { return m_plan.request.holdsPlaytests.value_or(false); }

    void completeRequest()
    {
        TableImportRequest& request = m_plan.request;
        if (!request.sheets.empty()) {
            if (!std::ranges::equal(request.sheets, m_sources, {}, &SheetRequest::sheet, &TableSource::sheetName))
                throw Error(Message::tr("the workbook’s sheets have changed meanwhile; import it again"));
            return;
        }
        std::vector<TableSource> wanted = usualTables();
        if (!request.holdsPlaytests && std::ranges::all_of(wanted, holdsPlaytests)) {
            request.holdsPlaytests = true;
            wanted = usualTables();
        }
        for (const TableSource& source : m_sources) {
            const bool isWanted = std::ranges::count(wanted, source.sheet, &TableSource::sheet) > 0;
            const bool isAlone = isWanted && wanted.size() == 1;
            request.sheets.push_back(
                {source.sheetName(), isWanted,
                 isAlone && !request.deckOnView.empty() ? request.deckOnView : deckNameFor(source, isAlone)});
        }
    }

    /// The ticks show which are left out.
    [[nodiscard]] std::vector<TableSource> usualTables() const
    {
        Notices skipped;
        return holdsGames() ? choosePlaytestTables(m_sources, {}, m_project, skipped)
                            : chooseCardTables(m_sources, {}, {{}, m_project.settings}, skipped);
    }

    /// Previews a sheet's columns and, if it is wanted and they are clear, has `read` take it.
    void takeSheet(std::size_t place, const std::function<MappedTable()>& open,
                   const std::function<void(MappedTable)>& read)
    {
        SheetPreview& preview = m_plan.sheets[place];
        const bool isWanted = m_plan.request.sheets[place].isWanted;
        try {
            MappedTable mapped = open();
            if (!isWanted)
                mapped.map.doubts.clear();
            preview = previewOf(mapped);
            if (!mapped.map.doubts.empty())
                preview.problem = translated(doubtQuestion(mapped));
            else if (isWanted)
                read(std::move(mapped));
        } catch (const Error&) {
            preview.problem = isWanted ? causeOfThrow() : QString();
        }
        if (m_plan.problem.isEmpty() && !preview.problem.isEmpty())
            m_plan.problem = translated(Message::tr("The sheet “%1” is not ready.").arg(m_sources[place].sheetName()));
    }

    /// `after` is the project with the tables, and as yet without their links.
    void offer(Message title, Project after)
    {
        settleLinks(after, m_projectPath, m_plan.links, m_plan.request.isLinked);
        if (after == m_project)
            return;
        if (std::ranges::all_of(m_plan.rows, &Row::marked))
            addPlanRow(m_plan, Message::tr("only the link, and what the project remembers of the table"), false);
        m_plan.patch = Patch{std::move(title), [before = m_project, after](Project& project) {
                                 if (project != before)
                                     throw Error(Message::tr("the project has changed meanwhile; try again"));
                                 project = after;
                             }};
    }

    void planCards()
    {
        std::vector<DeckImport> imports;
        for (std::size_t place = 0; place < m_sources.size(); ++place) {
            const TableSource& source = m_sources[place];
            const SheetRequest& sheet = m_plan.request.sheets[place];
            takeSheet(
                place, [&] { return openCardTable(source, {sheet.columns, m_project.settings}); },
                [&](MappedTable mapped) {
                    CardRows rows = readCardTable(std::move(mapped), source.path);
                    imports.push_back({source, std::move(rows), sheet.deck});
                });
        }
        if (imports.empty() || !m_plan.problem.isEmpty())
            return;
        Project after = m_project;
        m_plan.links = importLinkableDecks(after, imports, m_scenario);
        for (const DeckImport& each : imports)
            addPlanRemarks(m_plan, each.rows.notices, each.source.sheetName());
        Project content = after;
        content.settings = m_project.settings;
        for (const Difference& difference : differences(m_project, content)) {
            // That a scenario gets a deck's cards goes without saying.
            if (difference.scenario.empty())
                addPlanRow(m_plan, difference.text, false);
            else if (difference.what != "card" || difference.change != Change::Added)
                addPlanRow(m_plan, Message::tr("in “%1”: %2").arg(difference.scenario).arg(difference.text), false);
        }
        const std::string file = QFileInfo(m_plan.request.path).fileName().toStdString();
        offer(Message::tr("Import “%1”").arg(imports.size() == 1 ? imports.front().deck : file), std::move(after));
    }

    void planPlaytests()
    {
        PlaytestContext context{
            m_project, m_projectPath.isEmpty() ? std::vector<Revision>() : listRevisions(m_projectPath), m_scenario};
        for (std::size_t place = 0; place < m_sources.size(); ++place) {
            const TableSource& source = m_sources[place];
            if (isPlaytestJsonPath(source.path)) {
                addGames(readPlaytestFile(source.path, context), source, context.project);
                continue;
            }
            takeSheet(
                place, [&] { return openPlaytestTable(source, m_project, m_plan.request.sheets[place].columns); },
                [&](MappedTable mapped) {
                    addGames(readPlaytestTable(std::move(mapped), source.path, context), source, context.project);
                    m_plan.links.push_back(linkOfPlaytests(source, m_project, m_scenario));
                });
        }
        if (m_plan.problem.isEmpty())
            offer(Message::tr("Import playtests"), context.project);
    }

    void addGames(PlaytestImport import, const TableSource& source, Project& project)
    {
        addPlanRemarks(m_plan, import.notices, source.sheetName());
        std::map<std::string, std::int64_t> added;
        for (const Playtest& game : import.playtests)
            ++added[game.scenario];
        for (const auto& [scenario, count] : added)
            addPlanRow(m_plan, Message::tr("playtests of “%1” added: %2").arg(scenario).arg(count), false);
        for (const PlaytestCorrection& correction : import.corrections)
            addPlanRow(m_plan, correction.text(), false);
        applyPatch(project, importPlaytests(std::move(import)));
    }

    TablePlan m_plan;
    const Project& m_project;
    std::string m_scenario;
    QString m_projectPath;
    std::vector<TableSource> m_sources;
};

} // namespace

TablePlan planTableImport(const TableImportRequest& request, const Project& project, const std::string& scenario,
                          const QString& projectPath)
{
    return TablePlanner(request, project, scenario, projectPath).plan();
}

} // namespace hexwright
