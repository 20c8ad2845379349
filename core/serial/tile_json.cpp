#include "serial/tile_json.h"

#include "serial/json_fields.h"
#include "serial/json_writer.h"

namespace hexwright {
namespace {

[[noreturn]] void failOnUnknownType(std::string_view typed, const Message& place, std::span<const TileType> custom)
{
    const auto builtIn = namesOf(Terrain{});
    std::vector<std::string_view> known(builtIn.begin(), builtIn.end());
    for (const TileType& type : custom)
        known.push_back(type.id);
    if (const auto nearest = nearestName(typed, known))
        throw Error(Message::tr("there is no tile type “%1”; did you mean “%2”?").arg(typed).arg(*nearest), place);
    throw Error(Message::tr("“%1” is neither in “tileTypes” nor one of %2").arg(typed).arg(joined(builtIn)), place);
}

} // namespace

TileTypeIndex TileReader::numberFor(const JsonValue& type)
{
    if (const auto known = m_typeNames.find(type.text()); known != m_typeNames.end())
        return known->second.number;
    if (m_typeNames.size() >= std::size_t{firstCustomType} + limits::customTileTypes)
        type.check([&] { checkTileTypeCount(m_typeNames.size()); });
    const auto number = static_cast<TileTypeIndex>(plainType + 1 + m_typeNames.size());
    m_typeNames.emplace(type.text(), TypeName{number, type.place()});
    return number;
}

TileDetails readTileDetails(JsonFields& fields)
{
    TileDetails details;
    fields.read("rule", details.rule);
    if (const auto config = fields.find("config"))
        details.config = config->compact();
    fields.read("stockpile", details.stockpile);
    fields.read("garrison", details.garrison);
    fields.read("properties", details.properties);
    return details;
}

void TileReader::read(const JsonValue& value)
{
    JsonFields fields(value);
    const Cell cell = fields.require("at").cell();
    value.check([&] { m_guard.include(cell); });
    if (m_tiles.contains(cell))
        value.fail(Message::tr("the tile at %1 is there twice").arg(cellText(cell)));

    const auto type = fields.find("type");
    int level = 1;
    int owner = 0;
    fields.read("level", level, 0, limits::tileLevel);
    fields.read("owner", owner, 0, limits::seats);
    m_tiles.set(cell, {type ? numberFor(*type) : plainType, static_cast<std::uint8_t>(level),
                       static_cast<std::uint8_t>(owner)});

    TileDetails details = readTileDetails(fields);
    fields.finish(details.unknown);
    m_tiles.setDetails(cell, std::move(details));
}

void TileReader::finish(ScenarioBody& scenario)
{
    checkMapSize(scenario.grid, m_tiles);

    std::map<std::string_view, TileTypeIndex> custom;
    for (const TileType& type : scenario.tileTypes)
        custom.emplace(type.id, static_cast<TileTypeIndex>(firstCustomType + custom.size()));
    std::vector<TileTypeIndex> types(plainType + 1 + m_typeNames.size(), plainType);
    for (const auto& [name, use] : m_typeNames) {
        const auto own = custom.find(name);
        const auto type = own != custom.end() ? own->second : findTileType({}, name);
        if (!type)
            failOnUnknownType(name, use.firstPlace, scenario.tileTypes);
        types[use.number] = *type;
    }

    scenario.tiles = m_tiles;
    m_tiles.forEach([&](Cell cell, Tile tile) {
        if (types[tile.type] != tile.type)
            scenario.tiles.set(cell, {types[tile.type], tile.level, tile.owner});
    });
}

std::string tileJson(const ScenarioBody& scenario, Cell cell, Tile tile)
{
    JsonLine line;
    line.add("at", cell);
    if (tile.type != plainType)
        line.add("type", tileTypeId(scenario.tileTypes, tile.type));
    line.unlessDefault("level", tile.level, 1).unlessDefault("owner", tile.owner);
    if (const auto found = scenario.tiles.details().find(cell); found != scenario.tiles.details().end()) {
        const TileDetails& details = found->second;
        line.unlessDefault("rule", details.rule);
        if (!details.config.empty())
            line.raw("config", details.config);
        return line.unlessDefault("stockpile", details.stockpile)
            .unlessDefault("garrison", details.garrison)
            .unlessDefault("properties", details.properties)
            .json(details.unknown);
    }
    return line.json();
}

} // namespace hexwright
