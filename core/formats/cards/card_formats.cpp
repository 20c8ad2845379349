#include "formats/cards/card_table.h"
#include "formats/format.h"

namespace hexwright {
namespace {

ReadScenario readTableAsScenario(const ReadRequest& request)
{
    ReadScenario read;
    const auto tellOfGuesses = [&](const TableSource& source, const ColumnMap& map) {
        if (std::ranges::count(map.columns, Column::Reason::Cells, &Column::reason) > 0)
            read.notices.push_back({columnsTaken(map), {}, source.label().toStdString()});
    };
    read.scenario =
        scenarioOfCardTables(tablesIn(request.path, request.encoding, request.bytes), {}, read.notices, tellOfGuesses);
    return read;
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

Format workbookFormat()
{
    return {.id = "workbook",
            .title = Message::tr("Workbook"),
            .extensions = {"xlsx", "xlsm", "ods"},
            .read = readTableAsScenario};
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
