#include "formats/format.h"
#include "formats/left_out.h"
#include "formats/picture_files.h"
#include "formats/unreal/unreal_header.h"
#include "table/csv_writer.h"

namespace hexwright::unreal {
namespace {

/// Unreal takes a cell as it stands, so none is guarded against spreadsheets as a card table's is.
QByteArray lineOf(const CsvRow& row)
{
    QByteArrayList cells;
    for (const std::string& cell : row) {
        QByteArray bytes = QByteArray::fromStdString(cell);
        const bool quoted = cell.find_first_of(",;|\t\"\r\n") != std::string::npos || cell.starts_with(' ') ||
                            cell.ends_with(' ') || guardedCell(cell) != cell;
        cells << (quoted ? '"' + bytes.replace('"', "\"\"") + '"' : bytes);
    }
    return cells.join(',') + "\r\n";
}

/// Writes the tables one after the other.
class TableWriter {
public:
    explicit TableWriter(const WriteRequest& request) : m_request(request), m_rows(request) {}

    WrittenScenario write()
    {
        const Scenario& scenario = m_request.scenario;
        // Under one name, all of a game's scenarios share it, and it cannot be mistaken for the client's own code.
        const bool chosen = m_request.name.endsWith(".h", Qt::CaseInsensitive);
        const QString header = chosen ? m_request.stem() : QStringLiteral("HexwrightRows");
        m_written.files.push_back({header + ".h", headerFor(m_rows, header)});
        using enum ScenarioExtra;
        m_written.leftOut = partsLeftOut(
            scenario, {TileRules, Lanes, Areas, Waves, Triggers, Cards, Decks, Options, Briefing, Properties});

        begin("Scenario", m_rows.scenario());
        add("Scenario", m_rows.scenario());
        writeTiles();
        writeLayers();
        writeList("Pieces", scenario.pieces, numbered("Piece", scenario.pieces.size()));
        writeList("Lanes", scenario.lanes, m_rows.laneNames());
        writeList("Areas", scenario.areas, RowNames(idsOf(scenario.areas, &Area::name)));
        writeList("Waves", scenario.waves, numbered("Wave", scenario.waves.size()));
        writeList("Triggers", scenario.triggers, numbered("Trigger", scenario.triggers.size()));
        writeList("Cards", scenario.cards, m_rows.cardNames());
        writeList("Decks", scenario.decks, RowNames(idsOf(scenario.decks, &Deck::name)));
        begin("Sets", m_rows.of(UnitSet{}));
        for (const UnitSet* set : m_rows.sets())
            add(m_rows.referenceTo(set).text, m_rows.of(*set));
        std::ranges::move(pictureFiles(m_request), std::back_inserter(m_written.files));
        std::ranges::move(picturesLeftOut(scenario), std::back_inserter(m_written.leftOut));
        if (!m_firstFormula.empty()) {
            m_written.leftOut.push_back(
                {Message::tr("“%1” is written as it is for Unreal, and a spreadsheet would take it for a formula")
                     .arg(m_firstFormula)});
        }
        return std::move(m_written);
    }

private:
    static RowNames numbered(const std::string& word, std::size_t count)
    {
        std::vector<std::string> names;
        names.reserve(count);
        for (std::size_t number = 1; number <= count; ++number)
            names.push_back(word + std::to_string(number));
        return RowNames(names);
    }

    static std::string rowNameOf(Cell cell) { return 'Q' + std::to_string(cell.q) + 'R' + std::to_string(cell.r); }

    void begin(const QString& table, const Record& sample)
    {
        m_written.files.push_back({m_request.stem() + '_' + table + ".csv", "\xEF\xBB\xBF"});
        CsvRow titles{"Name"};
        for (const Member& member : sample.members)
            titles.emplace_back(member.name);
        m_written.files.back().bytes += lineOf(titles);
    }

    void add(const std::string& name, Record record)
    {
        m_request.progress.check();
        CsvRow row{name};
        for (Member& member : record.members) {
            std::string& cell = row.emplace_back(std::move(member.value.text));
            std::erase(cell, '\0'); // Unreal would take it for the end of the file
            if (member.value.quoted && m_firstFormula.empty() && guardedCell(cell) != cell)
                m_firstFormula = cell;
        }
        m_written.files.back().bytes += lineOf(row);
    }

    void writeTiles()
    {
        const Scenario& scenario = m_request.scenario;
        begin("TileTypes", m_rows.tileType(plainType));
        for (const TileTypeIndex type : allTileTypes(scenario.tileTypes))
            add(m_rows.typeNames().at(type - 1), m_rows.tileType(type));

        begin("Tiles", m_rows.tile({}, plainTile));
        if (m_request.name.endsWith(".csv", Qt::CaseInsensitive))
            m_written.files.back().name = m_request.name;
        int done = 0;
        scenario.tiles.forEach([&](Cell cell, Tile tile) {
            m_request.progress.report(done++, scenario.tiles.size());
            add(rowNameOf(cell), m_rows.tile(cell, tile));
        });
    }

    void writeLayers()
    {
        const std::vector<DecorationLayer>& layers = m_request.scenario.layers;
        const RowNames names = numbered("Layer", layers.size());
        writeList("Layers", layers, names);
        begin("Decorations", m_rows.decoration({}, {}, plainTile));
        for (std::size_t i = 0; i < layers.size(); ++i) {
            layers[i].tiles.forEach([&](Cell cell, Tile tile) {
                add(names.at(i) + rowNameOf(cell), m_rows.decoration(names.at(i), cell, tile));
            });
        }
    }

    template <typename Part>
    void writeList(const QString& table, const std::vector<Part>& parts, const RowNames& names)
    {
        begin(table, m_rows.of(Part{}));
        for (std::size_t i = 0; i < parts.size(); ++i)
            add(names.at(i), m_rows.of(parts[i]));
    }

    const WriteRequest& m_request;
    Rows m_rows;
    WrittenScenario m_written;
    std::string m_firstFormula;
};

} // namespace
} // namespace hexwright::unreal

namespace hexwright {

/// DataTable CSV files, and the header that declares their row structs.
Format unrealFormat()
{
    return {.id = "unreal",
            .title = Message::tr("Unreal DataTables"),
            .extensions = {"csv", "h"},
            .write = [](const WriteRequest& request) { return unreal::TableWriter(request).write(); },
            .assetHelp = Message::tr("An asset’s path, such as /Game/Tiles/Lava")};
}

} // namespace hexwright
