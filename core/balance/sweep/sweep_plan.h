#pragma once

#include "balance/plan.h"
#include "balance/sweep/axis.h"
#include "base/progress.h"

namespace hexwright::balance {

constexpr int usualMaps = 10;
constexpr int mostMaps = 1000;
/// Points times maps.
constexpr int mostMapsInAll = 50'000;

/// With a scenario, all that decides a sweep. Its points are the grid of all axes; the last axis changes fastest.
struct SweepPlan {
    Plan batch; ///< of each point, so all points play the same seeds
    std::vector<SweepAxis> axes;
    /// If the maps are generated. Map n has a seed hashed from `batch.seed`, and plays the nth part of a point's games.
    std::optional<generate::Recipe> recipe;
    int maps = 1;
    generate::SizePresets presets; ///< those that the size axis names

    [[nodiscard]] std::size_t points() const;
    /// One for each axis.
    [[nodiscard]] std::vector<std::string> valuesAt(std::size_t point) const;
    /// Nothing if there is no axis of that kind.
    [[nodiscard]] std::optional<std::string> valueAt(std::size_t point, AxisKind kind) const;
    [[nodiscard]] GameRange gamesOn(int map, Shard shard = {}) const;

    bool operator==(const SweepPlan&) const = default;
};

/// What the designer asks for.
struct SweepRequest {
    Plan batch;
    std::vector<std::string> vary; ///< each "AXIS=VALUES"
    /// Above 0, or with a size axis on a map that has no board size, the points play on generated maps. 0 stands for
    /// `usualMaps` then.
    int maps = 0;
    generate::SizePresets presets = generate::sizePresetsOf({});
};

/// Checks every axis, value, bot and limit, and plays nothing. Throws an Error that names the cause.
SweepPlan planSweep(const Scenario& source, const SweepRequest& request);

/// Throws an Error if there are no points, or more than the limits allow.
void checkSweepSize(const SweepPlan& plan);

/// What a point plays, with the source's name and targets. Throws an Error if it cannot be made.
Scenario scenarioOfPoint(const Scenario& source, const SweepPlan& plan, std::size_t point, int map = 0,
                         const Progress& progress = {});

/// Who plays there.
Plan batchPlanOfPoint(const SweepPlan& plan, std::size_t point);

} // namespace hexwright::balance
