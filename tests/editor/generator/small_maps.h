#pragma once

#include "balance/even/rating.h"
#include "generate/generate.h"
#include "samples/samples.h"

namespace hexwright {

inline Scenario generatedUnevened(const generate::Recipe& recipe)
{
    return generateMap(recipe, sampleFor(recipe.rules));
}

inline Scenario smallestMap(std::uint64_t seed)
{
    return generatedUnevened({.seed = seed, .width = 15, .height = 15});
}

/// The first of them on which one seat wins three games in four.
inline Scenario lopsidedMap()
{
    static const Scenario found = [] {
        for (std::uint64_t seed = 1;; ++seed) {
            Scenario map = smallestMap(seed);
            const balance::MapRating rating = balance::rateMap(map);
            if (4 * std::ranges::min(rating.sides, {}, &balance::SideWins::wins).wins < rating.allWins())
                return map;
        }
    }();
    return found;
}

} // namespace hexwright
