#include "cli/import_tables.h"

#include "cli/column_options.h"
#include "cli/console.h"
#include "cli/difference_printer.h"
#include "cli/source.h"
#include "linked/table_import.h"
#include "playlog/playtest_table.h"
#include "qtbase/text.h"
#include "serial/json_writer.h"
#include "store/project_file.h"

namespace hexwright::cli {
namespace {

/// The tables of one file that are to be imported, each with its deck.
std::vector<DeckImport> deckTablesIn(const std::string& name, const Arguments& arguments, const Project& project)
{
    const bool isNamed = arguments.has(importDeckOption);
    const QString file = qstring(name);
    // Excel calls its tab-separated files .txt.
    if (!isCardTablePath(file) && !(isNamed && file.endsWith(".txt", Qt::CaseInsensitive))) {
        throw Error(Message::tr("this is no card table (.csv, .tsv, .xlsx or .ods); import it alone, without options "
                                "for tables"),
                    {}, name);
    }
    const ColumnOptions columns(arguments.all(columnOptions));
    Notices skipped;
    const std::vector<TableSource> sources =
        chooseCardTables(tablesIn(file, arguments.path(encodingOption)), arguments.all(sheetOptions),
                         {columns.chosen(), project.settings}, skipped);
    printNotices(skipped);
    std::vector<DeckImport> imports;
    for (const TableSource& source : sources) {
        if (!isNamed && holdsPlaytests(source)) {
            throw Error(
                Message::tr("this looks like a table of playtests; add --playtests, or --deck if it holds cards"), {},
                source.label().toStdString());
        }
        std::string deck = isNamed ? arguments.text(importDeckOption) : deckNameFor(source, sources.size() == 1);
        imports.push_back({source, {}, std::move(deck)});
    }
    if (isNamed && imports.size() > 1)
        throw Error(Message::tr("--deck fits one sheet; choose it with --sheet"), {}, name);
    return imports;
}

std::vector<DeckImport> deckTablesIn(std::span<const std::string> files, const Arguments& arguments,
                                     const Project& project)
{
    if (arguments.has(importDeckOption) && files.size() > 1)
        throw Error(Message::tr("--deck fits one card table, and there are %1 files").arg(std::ssize(files)));
    std::vector<DeckImport> imports;
    for (const std::string& name : files)
        std::ranges::move(deckTablesIn(name, arguments, project), std::back_inserter(imports));
    return imports;
}

} // namespace

void importUnlessDryRun(const Arguments& arguments, const std::function<std::vector<FileLink>(Project&)>& import)
{
    const QString path = arguments.path(projectArgument);
    if (arguments.has(dryRunFlag)) {
        Project draft = loadProject(path);
        import(draft);
        return;
    }
    std::vector<FileLink> links;
    const auto change = [&](Project& project) {
        links = import(project);
        settleLinks(project, path, links, !arguments.has(noLinkFlag));
    };
    updateProject(path, {Message::tr("Import"), change});
    noteImported(path, links);
}

ExitStatus importCardTables(std::span<const std::string> files, const Arguments& arguments)
{
    std::vector<DeckImport> imports;
    std::string columnsJson;
    Project before;
    Project after;
    importUnlessDryRun(arguments, [&](Project& project) {
        imports = deckTablesIn(files, arguments, project);
        ColumnOptions columns(arguments.all(columnOptions));
        std::vector<MappedTable> tables;
        for (const DeckImport& each : imports) {
            tables.push_back(openCardTable(each.source, {columns.chosen(), project.settings}));
            columns.report(each.source.label(), tables.back().map);
        }
        columns.checkHeadings();
        for (std::size_t place = 0; place < imports.size(); ++place)
            imports[place].rows = readCardTable(std::move(tables[place]), imports[place].source.path);
        columnsJson = columns.json();
        before = project;
        const std::string scenario = arguments.has(scenarioOption)
                                         ? scenarioNamed(scenariosIn(project), arguments.text(scenarioOption)).name
                                         : std::string();
        std::vector<FileLink> links = importLinkableDecks(project, imports, scenario);
        after = project;
        return links;
    });
    // Only now are they true: a table may yet have been refused.
    for (const DeckImport& each : imports)
        printNotices(each.rows.notices);
    // What was chosen for the columns has been told already.
    before.settings = after.settings;
    const std::vector<Difference> found = differences(before, after);
    const auto copiesOf = [&](const DeckImport& each) { return after.findDeck(each.deck)->copies(); };

    const bool isDryRun = arguments.has(dryRunFlag);
    if (arguments.has(jsonFlag)) {
        const auto deckJson = [&](const DeckImport& each) {
            const bool isNew = before.findDeck(each.deck) == nullptr;
            return JsonLine().add("name", each.deck).add("added", isNew).add("copies", copiesOf(each)).json();
        };
        JsonLine json;
        json.raw("decks", jsonList(imports, deckJson)).raw("differences", differencesJson(found));
        printJson(json.add("dryRun", isDryRun).raw("columns", columnsJson));
        return ExitStatus::Done;
    }
    printDifferences(found);
    if (isDryRun) {
        printLine(Message::tr("Nothing was written."));
        return ExitStatus::Done;
    }
    for (const DeckImport& each : imports)
        printLine(Message::tr("Copies in the deck “%1”: %2").arg(each.deck).arg(copiesOf(each)));
    return ExitStatus::Done;
}

} // namespace hexwright::cli
