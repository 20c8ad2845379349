#pragma once

#include "edit/patch.h"
#include "grid/symmetry.h"

namespace hexwright {

// `piece` is an index into the scenario's pieces.

/// The pieces on a cell, the one that is drawn on top first.
std::vector<int> piecesAt(const ScenarioBody& scenario, Cell cell);

/// Why such a piece cannot go there, if it cannot. The piece `moving` is not in its own way.
std::optional<Message> whyNotPlace(const ScenarioBody& scenario, PieceKind kind, Cell cell, int moving = -1);

/// A start takes the lowest free seat and some Rad, and a spawn point the first free letter.
Piece nextPiece(const ScenarioBody& scenario, PieceKind kind, Cell cell);

/// Brings in from `stock` whatever cards the project lacks for the piece to work: its own, or a synthesizer's drone.
/// Each of the symmetry's copies gets one too, or none does.
Patch placePiece(std::string scenario, Piece piece, Shared<std::vector<Card>> stock, Symmetry symmetry = Symmetry());
/// Waves, effects and triggers follow.
Patch renamePiece(std::string scenario, int piece, std::string name);
Patch deletePieces(std::string scenario, const std::vector<int>& pieces);

} // namespace hexwright
