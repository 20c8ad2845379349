#pragma once

#include "model/scenario.h"

namespace hexwright {

/// The numbers that the checks judge by. thresholdSpecs() says what each means.
struct Thresholds {
    int startDistance = 3;
    int lanesEachWay = 3;
    int unfairPercent = 50;
    int unfairSteps = 3;
    int unfairTiles = 7;

    [[nodiscard]] bool walksDifferMuch(int less, int more) const { return differMuch(less, more, unfairSteps); }
    [[nodiscard]] bool tilesDifferMuch(int less, int more) const { return differMuch(less, more, unfairTiles); }

private:
    [[nodiscard]] bool differMuch(int less, int more, int matters) const
    {
        return more - less >= matters && std::int64_t{100} * (more - less) > std::int64_t{unfairPercent} * less;
    }
};

std::span<const OptionSpec> thresholdSpecs();
/// A value that cannot be used leaves the default, and is the check "threshold.unusable"'s to report.
Thresholds thresholdsOf(const ScenarioBody& scenario);

} // namespace hexwright
