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
    storeRecipe(map, recipe);
    return map;
}

} // namespace hexwright::generate
