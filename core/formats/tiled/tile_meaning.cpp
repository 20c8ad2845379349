#include "formats/tiled/tile_meaning.h"

#include "formats/tiled/fields.h"
#include "model/limits.h"
#include "serial/json_document.h"
#include "serial/json_fields.h"
#include "serial/json_writer.h"

namespace hexwright::tiled {
namespace {

constexpr Gid flippedAcrossFlag = 0x8000'0000;
constexpr Gid flippedDownFlag = 0x4000'0000;
constexpr Gid diagonalFlag = 0x2000'0000; ///< on hexes, a turn by 60°
constexpr Gid twoTurnsFlag = 0x1000'0000; ///< only on hexes

int turnsAllRound(GridKind grid)
{
    return grid == GridKind::Hex ? 6 : 4;
}

void readOwnFields(JsonFields& fields, TileMeaning& meaning)
{
    constexpr int lastTurn = 5;
    fields.read("hexwright:variant", meaning.variant, 0, TileArt::mostVariants);
    fields.read("hexwright:bare", meaning.bare);
    fields.read("hexwright:turn", meaning.turn, 0, lastTurn);
    fields.read("hexwright:chanceVariant", meaning.chanceVariant, 0, TileArt::mostVariants);
    fields.read("hexwright:chanceTurn", meaning.chanceTurn, 0, lastTurn);
    fields.read("hexwright:onColor", meaning.onColor);
    fields.read("hexwright:noTile", meaning.noTile);
    if (const auto over = fields.find("hexwright:over"))
        meaning.over = over->text();
}

} // namespace

TileMeaning readTileMeaning(const Tileset& tileset, Gid id)
{
    TileMeaning meaning;
    const Properties properties = fieldsFrom(tileset.tile(id).properties, tileFields);
    const auto type = properties.find("tileType");
    if (type == properties.end() || !type->second.starts_with('"') || type->second == R"("")")
        return meaning;
    try {
        readJsonPart(jsonProperties(properties), [&](const JsonValue& value) {
            JsonFields fields(value);
            fields.read("level", meaning.level, 0, limits::tileLevel);
            fields.read("owner", meaning.owner, 0, limits::seats);
            fields.read("tileType", meaning.type);
            meaning.behavesAs = fromName<Terrain>(meaning.type).value_or(Terrain{});
            fields.read("behavesAs", meaning.behavesAs);
            if (tileset.isOurs)
                readOwnFields(fields, meaning);
        });
    } catch (const Error& error) {
        throw Error(error.message(), Message::tr("tile “%1”").arg(tileset.name + ' ' + std::to_string(id)));
    }
    return meaning;
}

Properties fieldsOfMeaning(const TileMeaning& meaning)
{
    JsonLine fields;
    fields.add("tileType", meaning.type)
        .add("behavesAs", meaning.behavesAs)
        .add("level", meaning.level)
        .add("owner", meaning.owner)
        .unlessDefault("hexwright:variant", meaning.variant)
        .unlessDefault("hexwright:bare", meaning.bare)
        .unlessDefault("hexwright:turn", meaning.turn)
        .unlessDefault("hexwright:chanceVariant", meaning.chanceVariant)
        .unlessDefault("hexwright:chanceTurn", meaning.chanceTurn)
        .unlessDefault("hexwright:onColor", meaning.onColor)
        .unlessDefault("hexwright:noTile", meaning.noTile);
    if (meaning.over)
        fields.add("hexwright:over", *meaning.over);
    return fieldsOfJson(fields.json());
}

Look lookOfFlags(GridKind grid, Gid gid)
{
    const bool across = (gid & flippedAcrossFlag) != 0;
    const bool down = (gid & flippedDownFlag) != 0;
    const bool diagonal = (gid & diagonalFlag) != 0;
    if (grid == GridKind::Square && diagonal)
        return {.flippedAcross = down, .flippedDown = !across, .turn = 1};
    const int turn = (diagonal ? 1 : 0) + (grid == GridKind::Hex && (gid & twoTurnsFlag) != 0 ? 2 : 0);
    return turnedLook(grid, {.flippedAcross = across, .flippedDown = down}, turn);
}

Gid flagsOfLook(GridKind grid, Look look)
{
    const int beyond = turnBeyondFlags(grid, look);
    const int turn = look.turn % turnsAllRound(grid) - beyond;
    bool across = (look.flippedAcross != 0) != (beyond != 0);
    bool down = (look.flippedDown != 0) != (beyond != 0);
    if (grid == GridKind::Square && turn == 1)
        down = std::exchange(across, !down);
    return (across ? flippedAcrossFlag : 0) | (down ? flippedDownFlag : 0) | (turn % 2 == 1 ? diagonalFlag : 0) |
           (turn >= 2 ? twoTurnsFlag : 0);
}

int turnBeyondFlags(GridKind grid, Look look)
{
    const int mostByFlags = grid == GridKind::Hex ? 3 : 1;
    return look.turn % turnsAllRound(grid) > mostByFlags ? turnsAllRound(grid) / 2 : 0;
}

Look turnedLook(GridKind grid, Look look, int turns)
{
    const int round = turnsAllRound(grid);
    look.turn = static_cast<unsigned>(((look.turn + turns) % round + round) % round) & 7U;
    return look;
}

} // namespace hexwright::tiled
