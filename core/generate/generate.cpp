#include "generate/generate.h"

namespace hexwright::generate {

Options optionsForMap(const Recipe& recipe)
{
    const auto atScale = recipe.rules->optionsAtScale;
    return atScale == nullptr ? Options() : atScale({recipe.width, recipe.height, recipe.topLevel});
}

Scenario generateMap(const Recipe& recipe, const Scenario& sample, Step last)
{
    Scenario map = layOut(recipe);
    map.name = "Map " + std::to_string(recipe.seed) + " for " + std::to_string(recipe.players) + ", " +
               std::to_string(recipe.width) + "x" + std::to_string(recipe.height);
    if (recipe.needsSample() && sample.rules == recipe.rules) {
        map.cards = sample.cards;
        map.decks = sample.decks;
        map.options = sample.options;
    }
    for (const auto& [id, value] : optionsForMap(recipe))
        map.options[id] = value;
    if (last >= Step::Starts)
        placeStarts(map, recipe);
    if (last >= Step::Rings)
        clearRings(map);
    if (last >= Step::Specials) {
        if (recipe.rules->reads(PieceKind::Breeder))
            placeArenaPieces(map, recipe, sample);
        placeSpecials(map, recipe);
    }
    storeRecipe(map, recipe);
    return map;
}

} // namespace hexwright::generate
