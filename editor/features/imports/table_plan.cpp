#include "imports/table_plan.h"

#include "base/spelling.h"
#include "edit/difference.h"
#include "formats/cards/card_import.h"
#include "jobs/job.h"
#include "playlog/playtest_table.h"
#include "qtbase/text.h"

#include <set>

namespace hexwright {
namespace {

void addPlanRow(TablePlan& plan, const Message& text, bool isRemark)
{
    plan.rows.push_back({.key = QString::number(plan.rows.size()), .title = sentence(text), .marked = isRemark});
}

void addPlanRemarks(TablePlan& plan, const Notices& notices)
{
    for (const Diagnostic& notice : notices)
        addPlanRow(plan, Diagnostic{notice.cause, notice.place}.message(), true);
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

/// False while the designer has a question to answer.
bool previewColumns(TablePlan& plan, const MappedTable& mapped)
{
    constexpr std::size_t rowsShown = 4;
    constexpr std::size_t bytesShown = 200;
    plan.offered = mapped.offered;
    plan.rest = mapped.map.rest;
    for (std::size_t place = 0; place < mapped.map.columns.size(); ++place) {
        ColumnPreview preview{mapped.map.columns[place], mapped.map.isInDoubt(place)};
        for (std::size_t row = 0; row < std::min(rowsShown, mapped.table.rows.size()); ++row)
            preview.firstCells << qstring(mapped.table.rows[row].cell(place).substr(0, bytesShown)).simplified();
        const auto field = std::ranges::find(mapped.offered, preview.column.field, &ColumnField::id);
        if (field != mapped.offered.end() && field->takesValue)
            preview.values = someValuesOf(mapped.table, place);
        plan.columns.push_back(std::move(preview));
    }
    if (!mapped.map.doubts.empty())
        plan.problem = translated(doubtQuestion(mapped));
    return mapped.map.doubts.empty();
}

/// Returns the project as the patch leaves it.
Project tryPlan(TablePlan& plan, Patch patch, const Project& project)
{
    Project after = project;
    applyPatch(after, patch);
    if (after != project)
        plan.patch = std::move(patch);
    return after;
}

void planCards(TablePlan& plan, const TableRequest& request, const Project& project, const std::string& scenario)
{
    const ColumnChoices choices{request.columns, project.settings};
    MappedTable mapped = openCardTable(request.path, qstring(request.encoding), choices);
    if (!previewColumns(plan, mapped))
        return;
    const CardRows table = readCardTable(std::move(mapped), request.path);
    Project after = tryPlan(plan, importCardTable(table, request.deck, scenario), project);
    addPlanRemarks(plan, table.notices);
    addPlanRemarks(plan, remarksOnImport(table, project, after, request.deck));
    after.settings = project.settings;
    for (const Difference& difference : differences(project, after)) {
        // That a scenario gets a deck's cards goes without saying.
        if (difference.scenario.empty())
            addPlanRow(plan, difference.text, false);
        else if (difference.what != "card" || difference.change != Change::Added)
            addPlanRow(plan, Message::tr("in “%1”: %2").arg(difference.scenario).arg(difference.text), false);
    }
}

void planPlaytests(TablePlan& plan, const TableRequest& request, const PlaytestContext& context)
{
    PlaytestImport import;
    if (isPlaytestJsonPath(request.path)) {
        import = readPlaytestFile(request.path, context);
    } else {
        MappedTable mapped =
            openPlaytestTable(request.path, context.project, qstring(request.encoding), request.columns);
        if (!previewColumns(plan, mapped))
            return;
        import = readPlaytestTable(std::move(mapped), request.path, context);
    }
    addPlanRemarks(plan, import.notices);
    std::map<std::string, std::int64_t> added;
    for (const Playtest& game : import.playtests)
        ++added[game.scenario];
    for (const auto& [scenario, count] : added)
        addPlanRow(plan, Message::tr("playtests of “%1” added: %2").arg(scenario).arg(count), false);
    for (const PlaytestCorrection& correction : import.corrections)
        addPlanRow(plan, correction.text(), false);
    tryPlan(plan, importPlaytests(std::move(import)), context.project);
}

} // namespace

TablePlan planTableImport(const TableRequest& request, const Project& project, const std::string& scenario,
                          const QString& projectPath)
{
    TablePlan plan;
    try {
        if (request.holdsPlaytests) {
            const auto revisions = projectPath.isEmpty() ? std::vector<Revision>() : listRevisions(projectPath);
            planPlaytests(plan, request, {project, revisions, scenario});
        } else {
            planCards(plan, request, project, scenario);
        }
    } catch (const Error&) {
        // The columns stay on show, since another choice may be the cure.
        plan.problem = causeOfThrow();
        plan.rows.clear();
    }
    return plan;
}

} // namespace hexwright
