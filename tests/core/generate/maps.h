#pragma once

#include "edit/blank_map.h"
#include "generate/generate.h"
#include "generate/sizes.h"
#include "grid/hex.h"
#include "samples/samples.h"

namespace hexwright::generate {

inline Scenario generatedWithSample(const Recipe& recipe)
{
    static const Scenario duel = sampleFor(rulesNamed("arena"));
    static const Scenario m0 = sampleFor(rulesNamed("territory"));
    return generateMap(recipe, recipe.rules == duel.rules ? duel : m0);
}

inline Scenario handDrawn(MapShape shape, int width)
{
    BlankMap blank;
    blank.shape = shape;
    blank.width = blank.height = width;
    Scenario map = blankScenario(blank);
    map.rules = rulesNamed("territory");
    return map;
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
