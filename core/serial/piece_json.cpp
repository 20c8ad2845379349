#include "serial/piece_json.h"

#include "grid/hex.h"
#include "serial/json_fields.h"
#include "serial/json_writer.h"

namespace hexwright {

Piece readPiece(const JsonValue& value)
{
    constexpr int largestSwarm = 3;
    JsonFields fields(value);
    Piece piece{fields.require("kind").keyword<PieceKind>(), fields.require("at").cell()};
    fields.read("name", piece.name);
    fields.read("seat", piece.seat, 0, limits::seats);
    fields.read("team", piece.team, 0, limits::seats);
    fields.read("card", piece.card);
    fields.read("rad", piece.rad);
    fields.read("facing", piece.facing, 0, static_cast<int>(hexDirections.size()) - 1);
    fields.read("count", piece.count, 1, largestSwarm);
    fields.read("flipped", piece.flipped);
    fields.read("lane", piece.lane);
    fields.read("heroes", piece.heroes);
    fields.read("loadout", piece.loadout);
    fields.read("properties", piece.properties);
    fields.finish(piece.unknown);
    if (piece.team == piece.seat)
        piece.team = 0;
    return piece;
}

std::string pieceJson(const Piece& piece)
{
    return JsonLine()
        .add("kind", piece.kind)
        .add("at", piece.at)
        .unlessDefault("name", piece.name)
        .unlessDefault("seat", piece.seat)
        .unlessDefault("team", piece.team == piece.seat ? 0 : piece.team)
        .unlessDefault("card", piece.card)
        .unlessDefault("rad", piece.rad)
        .unlessDefault("facing", piece.facing)
        .unlessDefault("count", piece.count, 1)
        .unlessDefault("flipped", piece.flipped)
        .unlessDefault("lane", piece.lane)
        .unlessDefault("heroes", piece.heroes)
        .unlessDefault("loadout", piece.loadout)
        .unlessDefault("properties", piece.properties)
        .json(piece.unknown);
}

} // namespace hexwright
