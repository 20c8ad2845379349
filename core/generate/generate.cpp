#include "generate/generate.h"

namespace hexwright::generate {

Scenario generateMap(const Recipe& recipe, const Scenario& sample, Step last)
{
    Scenario map = layOut(recipe);
    map.name = "Map " + std::to_string(recipe.seed) + " for " + std::to_string(recipe.players) + ", " +
               std::to_string(recipe.width) + "x" + std::to_string(recipe.height);
    if (last >= Step::Starts)
        placeStarts(map, recipe);
    if (last >= Step::Rings)
        clearRings(map);
    if (last >= Step::Specials) {
        if (recipe.needsSample())
            placeArenaPieces(map, recipe, sample);
        placeSpecials(map, recipe);
    }
    if (recipe.rules->reads(TileField::Level)) {
        // Bases that rise without end outgrow every army, and a large map needs its time.
        map.options["highestLevel"] = std::int64_t{std::max(recipe.topLevel, 8)};
        map.options["roundLimit"] = std::int64_t{std::clamp(8 * (recipe.width + recipe.height), 500, 10'000)};
    }
    storeRecipe(map, recipe);
    return map;
}

} // namespace hexwright::generate
