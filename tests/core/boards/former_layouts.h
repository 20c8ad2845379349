#pragma once

#include "formats/formats.h"
#include "support/scratch.h"

namespace hexwright {

/// A board as 1.0.0 shipped it, without rules.
inline Scenario formerLayout(const QString& name)
{
    Scenario layout = readScenarioFile(sourcePath("tests/data/layouts/" + name + ".json")).scenario;
    forEachCellIn(layout.tiles.bounds(), [&](Cell cell) {
        if (!layout.tiles.contains(cell))
            layout.tiles.set(cell, plainTile);
    });
    return layout;
}

} // namespace hexwright
