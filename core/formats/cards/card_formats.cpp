#include "formats/cards/card_table.h"
#include "formats/format.h"

namespace hexwright {
namespace {

ReadScenario readTableAsScenario(const ReadRequest& request)
{
    CardRows rows = readCardRows(request);
    Scenario scenario = scenarioOfCardTable(rows, request.path, rows.notices);
    return {std::move(scenario), std::move(rows.notices)};
}

} // namespace

Format csvFormat()
{
    return {.id = "csv",
            .title = Message::tr("Card table (CSV)"),
            .extensions = {"csv"},
            .read = readTableAsScenario,
            .write = [](const WriteRequest& request) { return writeCardTable(request, ','); },
            .takesDeck = true};
}

Format tsvFormat()
{
    return {.id = "tsv",
            .title = Message::tr("Card table (tab-separated)"),
            .extensions = {"tsv"},
            .read = readTableAsScenario,
            .write = [](const WriteRequest& request) { return writeCardTable(request, '\t'); },
            .takesDeck = true};
}

} // namespace hexwright
