#pragma once

#include "core/edit/two_scenarios.h"
#include "serial/scenario_json.h"
#include "support/scratch.h"

namespace hexwright {

/// Each kind of name, deep in the abilities of a card or of a tile type.
inline Scenario denOfAsps()
{
    const QByteArray json = scenarioWith(R"(
'name': 'Den',
'tileTypes': [
  {'id': 'thin', 'abilities': [{'name': 'Crack', 'on': 'enter', 'effects': [{'do': 'tile', 'type': 'pool'}]}]},
  {'id': 'pool', 'abilities': [{'on': 'update', 'effects': [{'do': 'draw', 'deck': 'Depths'}]}]},
  {'id': 'lever', 'abilities': [{'on': 'enter', 'effects': [{'do': 'tile', 'type': 'lever', 'at': [4, 4]}]}]}],
'pieces': [{'kind': 'unit', 'at': [1, 1], 'card': 'asp'}, {'kind': 'spawn', 'at': [2, 2], 'name': 'A'}],
'lanes': [{'name': 'Road', 'hexes': [[2, 2], [2, 3]]}],
'areas': [{'name': 'Pit', 'hexes': [[0, 4]]}],
'triggers': [{'when': {'round': 2}, 'if': [{'of': 'units', 'set': {'card': 'asp'}, 'atLeast': 1}]}],
'cards': [
  {'id': 'asp', 'name': 'Asp', 'kind': 'critter', 'hp': 2, 'abilities': [
    {'name': 'Venom', 'on': 'hit', 'effects': [{'do': 'status', 'card': 'poison', 'rounds': 2, 'to': 'other'}]},
    {'name': 'Call', 'on': 'death',
     'if': [{'of': 'units', 'set': {'if': [{'of': 'units', 'set': {'area': 'Pit'}, 'atMost': 0}]}, 'atLeast': 1}],
     'effects': [{'do': 'spawn', 'card': 'asp', 'point': 'A', 'lane': 'Road'}, {'do': 'tile', 'type': 'thin', 'at': [0, 0]}]}]},
  {'id': 'poison', 'name': 'Poison', 'kind': 'status', 'abilities': [{'on': 'update', 'effects': [{'do': 'damage', 'amount': 1}]}]},
  {'id': 'eel', 'kind': 'event', 'effects': [{'do': 'status', 'card': 'wet'}]},
  {'id': 'wet', 'kind': 'status'},
  {'id': 'spare', 'kind': 'item'}],
'decks': [{'name': 'Depths', 'cards': [{'card': 'eel'}]}])");
    Notices notices;
    Scenario scenario = readScenarioJson(json.toStdString(), notices);
    for (int index = 0; index < 25; ++index)
        scenario.tiles.set({index / 5, index % 5}, plainTile);
    scenario.tiles.set({3, 3}, {firstCustomType});
    scenario.tiles.set({3, 1}, {firstCustomType + 2});
    return scenario;
}

inline Project projectOfAsps()
{
    Project project;
    applyPatch(project, importScenario(denOfAsps()));
    return project;
}

} // namespace hexwright
