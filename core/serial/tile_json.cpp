#include "serial/tile_json.h"

#include "grid/hex.h"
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

Look readLook(const JsonValue& value)
{
    JsonFields fields(value);
    const auto number = [&](std::string_view key, int most) {
        const auto found = fields.find(key);
        return static_cast<std::uint16_t>(found ? found->integer(0, most) : 0);
    };
    const auto flag = [&](std::string_view key) {
        const auto found = fields.find(key);
        return static_cast<std::uint16_t>(found && found->boolean());
    };
    const Look look{number("variant", TileArt::mostVariants), flag("flippedAcross"), flag("flippedDown"),
                    number("turn", static_cast<int>(hexDirections.size()) - 1), flag("bare")};
    // A tile has no room for them.
    if (!fields.allRead())
        value.fail(Message::tr("a look has no keys but %1").arg("variant, flippedAcross, flippedDown, turn, bare"));
    return look;
}

std::string lookJson(Look look)
{
    return JsonLine()
        .unlessDefault("variant", int{look.variant})
        .unlessDefault("flippedAcross", look.flippedAcross != 0)
        .unlessDefault("flippedDown", look.flippedDown != 0)
        .unlessDefault("turn", int{look.turn})
        .unlessDefault("bare", look.bare != 0)
        .json();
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
    Look look;
    fields.readNewer("look", [&](const JsonValue& given) { look = readLook(given); });
    m_tiles.set(cell, {type ? numberFor(*type) : plainType, static_cast<std::uint8_t>(level),
                       static_cast<std::uint8_t>(owner), look});

    TileDetails details = readTileDetails(fields);
    fields.finish(details.unknown);
    m_tiles.setDetails(cell, std::move(details));
}

TileMap TileReader::finish(const ScenarioBody& scenario) const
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

    TileMap tiles = m_tiles;
    m_tiles.forEach([&](Cell cell, Tile tile) {
        if (types[tile.type] != tile.type)
            tiles.set(cell, {types[tile.type], tile.level, tile.owner, tile.look});
    });
    return tiles;
}

std::string tileJson(const ScenarioBody& scenario, Cell cell, Tile tile)
{
    return tileJson(scenario.tileTypes, scenario.tiles, cell, tile);
}

std::string tileJson(std::span<const TileType> types, const TileMap& tiles, Cell cell, Tile tile)
{
    JsonLine line;
    line.add("at", cell);
    if (tile.type != plainType)
        line.add("type", tileTypeId(types, tile.type));
    line.unlessDefault("level", tile.level, 1).unlessDefault("owner", tile.owner);
    if (tile.look != Look{})
        line.raw("look", lookJson(tile.look));
    if (const auto found = tiles.details().find(cell); found != tiles.details().end()) {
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
