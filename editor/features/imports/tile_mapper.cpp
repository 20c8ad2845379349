#include "imports/tile_mapper.h"

#include "art/art_provider.h"
#include "formats/tile_mapping.h"
#include "qtbase/text.h"

#include <QFileInfo>

#include <numeric>

namespace hexwright {

TileMapper::TileMapper()
{
    connect(this, &TileMapper::keepsLooksChanged, this, &TileMapper::refresh);
}

void TileMapper::offer(const QString& path, const ReadScenario& read)
{
    m_waiting.emplace_back(path, read);
    if (m_waiting.size() == 1)
        begin();
}

QString TileMapper::fileName() const
{
    return m_waiting.empty() ? QString() : QFileInfo(m_waiting.front().first).fileName();
}

QStringList TileMapper::choices()
{
    QStringList titles;
    for (const TerrainSpec& terrain : terrainSpecs())
        titles << translated(terrain.title);
    return titles << tr("No tile");
}

void TileMapper::begin()
{
    m_rows.clear();
    if (!m_waiting.empty()) {
        const Scenario& map = m_waiting.front().second.scenario;
        std::vector<int> counts(firstCustomType + map.tileTypes.size());
        const auto count = [&](Cell /*cell*/, Tile tile) { counts[tile.type] += tile.look.bare == 0 ? 1 : 0; };
        map.tiles.forEach(count);
        for (const DecorationLayer& layer : map.layers)
            layer.tiles.forEach(count);
        std::vector<TileTypeIndex> types(map.tileTypes.size());
        std::iota(types.begin(), types.end(), firstCustomType);
        std::ranges::sort(types, {}, [&](TileTypeIndex type) { return std::pair(-counts[type], type); });
        for (const TileTypeIndex type : types) {
            const TileArt& art = map.tileTypes[type - firstCustomType].art;
            if (art.standsIn || art.decoration) // the map has said what it is
                continue;
            m_rows.push_back({.key = qstring(tileTypeId(map.tileTypes, type)),
                              .title = translated(tileTypeTitle(map.tileTypes, type)),
                              .detail = tr("%n tile(s)", nullptr, counts[type]),
                              .picture = variantArt(map.tiling(), map.tileTypes, type, {}),
                              .choice = static_cast<int>(terrainOf(map.tileTypes, type))});
        }
    }
    refresh();
    emit fileChanged();
    emit m_board.boardReplaced();
}

void TileMapper::refresh()
{
    setEntries(m_rows);
    m_board.show(m_waiting.empty() ? BoardView() : viewOf(result()), {});
}

Scenario TileMapper::result() const
{
    const auto terrains = namesOf(Terrain{});
    TileMapping mapping;
    for (const ForeignTile& row : m_rows) {
        const auto choice = static_cast<std::size_t>(row.choice);
        const std::string prefix(m_keepsLooks ? behavesAsPrefix : "");
        const bool removed = choice == terrains.size();
        mapping[row.key.toStdString()] = removed ? std::string(noTileWord) : prefix + std::string(terrains.at(choice));
    }
    Scenario scenario = m_waiting.front().second.scenario;
    mapTileTypes(scenario, mapping);
    return scenario;
}

void TileMapper::choose(const QString& id, int choice)
{
    m_rows.at(rowOf(id)).choice = choice;
    refresh();
}

void TileMapper::pointOut(const QString& id)
{
    const Scenario& map = m_waiting.front().second.scenario;
    const std::optional<TileTypeIndex> type = findTileType(map.tileTypes, id.toStdString());
    TileMap places;
    const auto mark = [&](Cell cell, Tile tile) {
        if (tile.type == type)
            places.set(cell, plainTile);
    };
    map.tiles.forEach(mark);
    for (const DecorationLayer& layer : map.layers)
        layer.tiles.forEach(mark);
    BoardOverlay overlay;
    overlay.editMarks.sheets.push_back({std::make_shared<CellSheet>(CellSheet{places}), PlacedSheet::Look::Selected});
    m_board.show(m_board.board(), overlay);
}

void TileMapper::accept()
{
    auto [path, read] = m_waiting.front();
    read.scenario = result();
    skip();
    emit mapped(path, read);
}

void TileMapper::skip()
{
    m_waiting.pop_front();
    begin();
}

} // namespace hexwright
