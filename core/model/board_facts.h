#pragma once

#include "model/scenario.h"

namespace hexwright {

// What the catalogue says of a board. Its category and engine are text properties of the scenario.

constexpr std::string_view categoryProperty = "category";
constexpr std::string_view engineProperty = "engine";

/// A layout that names the engine it is for, and so is no arena in the making.
bool isEngineLayout(const ScenarioBody& scenario);
/// A board game, or such a layout. Its units have a seat and no card.
bool isCatalogueBoard(const ScenarioBody& scenario);

/// Made by the generator, which leaves its seed among the properties.
bool isGenerated(const ScenarioBody& scenario);

/// A board game tells only ground from walls.
bool terrainMatters(Rules rules, Terrain terrain);
/// False for a board game's clocks, which no batch reads, and for the way that Breach's pieces are set up to go.
bool isWorthVarying(Rules rules, const OptionSpec& option);

// Why a board game cannot be played on this map, if that is the cause.
std::optional<Message> wrongGridOf(const ScenarioBody& scenario);
std::optional<Message> wrongSizeOf(const ScenarioBody& scenario);

/// "Bank 20 s, turn 5 s". Empty if the options set no clock.
Message clocksText(const Options& options);

} // namespace hexwright
