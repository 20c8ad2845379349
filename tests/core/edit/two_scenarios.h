#pragma once

#include "catalog/all_rules.h"
#include "edit/scenario_edits.h"

namespace hexwright {

/// "One" and "Two" are alike: a breeder on a lane, a wave at a spawn point, and an event that names both.
inline Project twoScenarios()
{
    Project project;
    applyPatch(project, addScenario("One", defaultRules()));
    Scenario scenario = resolve(project, *project.scenarios.front());
    scenario.pieces = {{.kind = PieceKind::Breeder, .at = {4, 4}, .card = "nest", .lane = "West"},
                       {.kind = PieceKind::Spawn, .at = {5, 4}, .name = "A"}};
    scenario.lanes = {{.name = "West", .hexes = {{3, 3}, {3, 4}}}};
    scenario.waves = {{.round = 2, .point = "A", .card = "spider", .lane = "West"}};
    scenario.cards = {{.id = "nest", .kind = CardKind::Breeder, .spawns = "spider"},
                      {.id = "spider", .kind = CardKind::Critter, .hp = 2, .evolvesTo = "widow"},
                      {.id = "widow", .kind = CardKind::Critter, .hp = 5},
                      {.id = "ambush",
                       .kind = CardKind::Event,
                       .effects = {{.kind = EffectKind::Spawn, .card = "spider", .point = "A", .lane = "West"}}}};
    scenario.decks = {{.name = "Events", .role = DeckRole::Event, .cards = {{"ambush", 2}}}};
    applyPatch(project, importScenario(scenario));
    applyPatch(project, duplicateScenario("One", "Two"));
    return project;
}

inline Scenario resolved(const Project& project, std::string_view name)
{
    return resolve(project, *project.findScenario(name));
}

} // namespace hexwright
