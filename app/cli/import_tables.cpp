#include "cli/import_tables.h"

#include "cli/column_options.h"
#include "cli/console.h"
#include "cli/difference_printer.h"
#include "cli/source.h"
#include "formats/cards/card_import.h"
#include "playlog/playtest_table.h"
#include "qtbase/paths.h"
#include "qtbase/text.h"
#include "serial/json_writer.h"
#include "store/project_file.h"

#include <QFileInfo>

namespace hexwright::cli {
namespace {

struct DeckImport {
    QString file;
    std::string deck;
    CardRows rows;
    Deck result;
    bool isNew = false;
};

std::vector<DeckImport> readDeckImports(std::span<const std::string> files, const Arguments& arguments,
                                        const Project& project, ColumnOptions& columns)
{
    const bool isNamed = arguments.has(importDeckOption);
    if (isNamed && files.size() > 1)
        throw Error(Message::tr("--deck fits one card table, and there are %1 files").arg(std::ssize(files)));
    std::vector<DeckImport> imports;
    for (const std::string& name : files) {
        const QString file = qstring(name);
        // Excel calls its tab-separated files .txt.
        if (!isCardTablePath(file) && !(isNamed && file.endsWith(".txt", Qt::CaseInsensitive))) {
            throw Error(
                Message::tr("this is no card table (.csv or .tsv); import it alone, without --deck or --dry-run"), {},
                name);
        }
        if (!isNamed && holdsPlaytests(file))
            throw Error(
                Message::tr("this looks like a table of playtests; add --playtests, or --deck if it holds cards"), {},
                name);
        const ColumnChoices choices{columns.chosen(), project.settings};
        MappedTable table = openCardTable(file, arguments.path(encodingOption), choices);
        columns.report(file, table.map);
        CardRows rows = readCardTable(std::move(table), file);
        imports.push_back(
            {file, isNamed ? arguments.text(importDeckOption) : QFileInfo(file).completeBaseName().toStdString(),
             std::move(rows)});
    }
    return imports;
}

void applyDeckImport(DeckImport& each, Project& project, const std::string& scenario)
{
    const Project before = project;
    each.isNew = project.findDeck(each.deck) == nullptr;
    namingFile(each.file, [&] { importCardTable(each.rows, each.deck, scenario).change(project); });
    each.result = *project.findDeck(each.deck);
    for (const Diagnostic& remark : remarksOnImport(each.rows, before, project, each.deck))
        each.rows.notices.push_back({remark.cause, remark.place, each.file.toStdString()});
}

std::string deckImportJson(const DeckImport& each)
{
    return JsonLine().add("name", each.deck).add("added", each.isNew).add("copies", each.result.copies()).json();
}

} // namespace

void changeUnlessDryRun(const Arguments& arguments, const std::function<void(Project&)>& change)
{
    if (arguments.has(dryRunFlag)) {
        Project draft = loadProject(arguments.path(projectArgument));
        change(draft);
    } else {
        updateProject(arguments.path(projectArgument), {Message::tr("Import"), change});
    }
}

ExitStatus importCardTables(std::span<const std::string> files, const Arguments& arguments)
{
    ColumnOptions columns(arguments.all(columnOptions), files.size());
    std::vector<DeckImport> imports;
    std::vector<Difference> found;
    const auto change = [&](Project& project) {
        imports = readDeckImports(files, arguments, project, columns);
        Project before = project;
        const std::string scenario = arguments.has(scenarioOption)
                                         ? scenarioNamed(scenariosIn(project), arguments.text(scenarioOption)).name
                                         : std::string();
        for (DeckImport& each : imports)
            applyDeckImport(each, project, scenario);
        // Only now are they true: a table may yet have been refused.
        for (const DeckImport& each : imports)
            printNotices(each.rows.notices);
        // What was chosen for the columns has been told already.
        before.settings = project.settings;
        found = differences(before, project);
    };
    const bool isDryRun = arguments.has(dryRunFlag);
    changeUnlessDryRun(arguments, change);

    if (arguments.has(jsonFlag)) {
        JsonLine json;
        json.raw("decks", jsonList(imports, deckImportJson)).raw("differences", differencesJson(found));
        printJson(json.add("dryRun", isDryRun).raw("columns", columns.json()));
        return ExitStatus::Done;
    }
    printDifferences(found);
    if (isDryRun) {
        printLine(Message::tr("Nothing was written."));
        return ExitStatus::Done;
    }
    for (const DeckImport& each : imports)
        printLine(Message::tr("Copies in the deck “%1”: %2").arg(each.deck).arg(each.result.copies()));
    return ExitStatus::Done;
}

} // namespace hexwright::cli
