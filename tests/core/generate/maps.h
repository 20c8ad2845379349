#pragma once

#include "exchange/samples.h"
#include "generate/generate.h"
#include "grid/hex.h"

namespace hexwright::generate {

inline Scenario generatedWithSample(const Recipe& recipe)
{
    static const Project samples = sampleProject();
    static const Scenario sample = resolve(samples, *samples.scenarios.front());
    return generateMap(recipe, sample);
}

/// By seat.
inline std::vector<Cell> basesOf(const ScenarioBody& map)
{
    std::vector<Cell> bases(std::ranges::count(map.pieces, PieceKind::Start, &Piece::kind));
    for (const Piece& piece : map.pieces) {
        if (piece.kind == PieceKind::Start)
            bases.at(piece.seat - 1) = piece.at;
    }
    return bases;
}

} // namespace hexwright::generate
