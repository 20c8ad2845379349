#pragma once

#include "model/piece.h"
#include "serial/json_value.h"

namespace hexwright {

Piece readPiece(const JsonValue& value);
std::string pieceJson(const Piece& piece);

} // namespace hexwright
