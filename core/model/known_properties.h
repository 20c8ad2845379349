#pragma once

#include "model/game_type.h"

namespace hexwright {

// The few properties of a scenario that the program reads. The first two are what the catalogue says of a board.
constexpr std::string_view categoryProperty = "category";
constexpr std::string_view engineProperty = "engine";

/// A layout that names the engine it is for, and so is no map in the making.
inline bool isEngineLayout(const ScenarioBody& scenario)
{
    return !scenario.rules->isPlayable() && scenario.properties.contains(engineProperty);
}

/// A board game, or such a layout.
inline bool isCatalogueBoard(const ScenarioBody& scenario)
{
    return scenario.rules->board || isEngineLayout(scenario);
}

/// Its units have a seat and no card.
inline bool hasPlainUnits(const ScenarioBody& scenario)
{
    return isCatalogueBoard(scenario) && !scenario.rules->readsCards();
}

/// Made by the generator, which leaves its seed among the properties.
inline bool isGenerated(const ScenarioBody& scenario)
{
    return scenario.properties.contains("generator.seed") || scenario.properties.contains("generator.again.seed");
}

} // namespace hexwright
