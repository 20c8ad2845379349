#pragma once

#include "generate/regenerate.h"
#include "generator/own_map.h"
#include "samples/samples.h"

namespace hexwright {

/// What the generator's dialog asks for. A copy can go to another thread.
struct MapRequest {
    generate::Recipe recipe;
    generate::RunKind run = generate::RunKind::Whole;
    bool keepsStarts = false;
    Shared<Scenario> source; ///< the map to run the steps on again
    LayerSet guarded;        ///< of that map

    [[nodiscard]] Scenario mapAfter(generate::Step last) const
    {
        if (run == generate::RunKind::Whole)
            return generateMap(recipe, sampleFor(recipe.rules), last);
        Scenario map = *source;
        runStepsAgain(map, recipe, keepsStarts ? generate::Step::Rings : generate::Step::Starts, last);
        return map;
    }

    /// After the fifth step.
    [[nodiscard]] balance::EvenedMap evenedMap(const balance::EvenOptions& options) const
    {
        if (run == generate::RunKind::Whole)
            return balance::generateFairMap(recipe, sampleFor(recipe.rules), {}, options);
        KeptOfMap kept{guarded, keepsStarts};
        if (keepsStarts)
            kept.layers.insert(MapLayer::Starts);
        return evenOutKeeping(mapAfter(generate::Step::Specials), kept, recipe.seed, options);
    }
};

} // namespace hexwright
