#include "cli/import_art.h"

#include "catalog/all_rules.h"
#include "cli/console.h"
#include "cli/import_tables.h"
#include "cli/source.h"
#include "formats/art/art_files.h"
#include "linked/table_import.h"
#include "serial/json_writer.h"

namespace hexwright::cli {

ExitStatus importArt(const QStringList& paths, const Arguments& arguments)
{
    ArtReading reading;
    Project before;
    Project after;
    importUnlessDryRun(arguments, [&](Project& project) {
        before = project;
        ScenarioBody shown{.rules = defaultRules()};
        if (arguments.has(scenarioOption))
            shown = scenarioNamed(scenariosIn(project), arguments.text(scenarioOption));
        else if (!project.scenarios.empty())
            shown = *project.scenarios.front();
        reading = readArt({paths, shown.tiling(), shown.rules}, project);
        if (!reading.skipped.empty()) {
            const Diagnostic& first = reading.skipped.front();
            throw Error(first.cause, first.place, first.file);
        }
        loadArt(reading.plan, shown.name).change(project);
        after = project;
        std::vector<FileLink> links;
        std::ranges::transform(reading.files, std::back_inserter(links), linkOfPicture);
        return links;
    });
    printNotices(reading.notices);
    const bool isDryRun = arguments.has(dryRunFlag);

    std::vector<std::string> types;
    for (const std::string& name : typeNamesIn(reading.plan)) {
        const TileType& type = *tileTypeCalled(after, name);
        const bool added = tileTypeCalled(before, name) == nullptr;
        types.push_back(JsonLine()
                            .add("id", type.id)
                            .add("added", added)
                            .add("role", roleOf(type))
                            .add("variants", std::ssize(type.art.variants))
                            .add("edges", std::ssize(type.art.edges))
                            .json());
        if (!arguments.has(jsonFlag)) {
            printLine((added ? Message::tr("Added the tile type “%1” (%2). Variants: %3")
                             : Message::tr("Updated the tile type “%1” (%2). Variants: %3"))
                          .arg(type.title())
                          .arg(roleOf(type))
                          .arg(std::ssize(type.art.variants)));
        }
    }
    if (arguments.has(jsonFlag))
        printJson(JsonLine().raw("tileTypes", jsonList(types, std::identity())).add("dryRun", isDryRun));
    else if (isDryRun)
        printLine(Message::tr("Nothing was written."));
    return ExitStatus::Done;
}

} // namespace hexwright::cli
