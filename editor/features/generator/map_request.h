#pragma once

#include "generate/regenerate.h"
#include "samples/samples.h"

namespace hexwright {

/// What the generator's dialog asks for. A copy can go to another thread.
struct MapRequest {
    generate::Recipe recipe;
    generate::RunKind run = generate::RunKind::Whole;
    bool keepsStarts = false;
    Shared<Scenario> source; ///< the map to run the steps on again

    [[nodiscard]] generate::Step firstStep() const
    {
        return keepsStarts ? generate::Step::Rings : generate::Step::Starts;
    }

    [[nodiscard]] Scenario mapAfter(generate::Step last) const
    {
        if (run == generate::RunKind::Whole)
            return generateMap(recipe, sampleFor(recipe.rules), last);
        Scenario map = *source;
        runStepsAgain(map, recipe, firstStep(), last);
        return map;
    }
};

} // namespace hexwright
