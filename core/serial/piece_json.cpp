#include "serial/piece_json.h"

#include "grid/hex.h"
#include "serial/json_keys.h"

namespace hexwright {

void listKeys(const KeysOf<Piece> auto& json)
{
    constexpr int largestSwarm = 3;
    json.required("kind", &Piece::kind);
    json.required("at", &Piece::at);
    json.optional("name", &Piece::name);
    json.optional("seat", &Piece::seat, 0, limits::seats);
    if (json.reads || json.thing.team != json.thing.seat)
        json.optional("team", &Piece::team, 0, limits::seats);
    json.optional("card", &Piece::card);
    json.optional("rad", &Piece::rad);
    json.optional("facing", &Piece::facing, 0, static_cast<int>(hexDirections.size()) - 1);
    json.optional("count", &Piece::count, 1, largestSwarm);
    json.optional("flipped", &Piece::flipped);
    json.optional("lane", &Piece::lane);
    json.optional("heroes", &Piece::heroes);
    json.optional("loadout", &Piece::loadout);
    json.optional("properties", &Piece::properties);
}

Piece readPiece(const JsonValue& value)
{
    auto piece = readObject<Piece>(value);
    if (piece.team == piece.seat)
        piece.team = 0;
    return piece;
}

std::string pieceJson(const Piece& piece)
{
    return objectJson(piece);
}

} // namespace hexwright
