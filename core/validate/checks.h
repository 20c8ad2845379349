#pragma once

#include "validate/validate.h"

namespace hexwright::checks {

/// Takes one finding of a check: what is wrong, and the hexes to mark.
using Report = std::function<void(Message message, std::vector<Cell> at)>;

// Each is a file in checks/, and a line in validate.cpp that gives its id and severity.
void pieceOffMap(const Scenario& scenario, const Report& report);
void pieceOverlap(const Scenario& scenario, const Report& report);
void pieceNoCard(const Scenario& scenario, const Report& report);
void pieceDuplicateName(const Scenario& scenario, const Report& report);
void pieceNotASwarm(const Scenario& scenario, const Report& report);
void cardUnknown(const Scenario& scenario, const Report& report);
void cardWrongKind(const Scenario& scenario, const Report& report);
void cardEvolutionCycle(const Scenario& scenario, const Report& report);
void cardDamageRange(const Scenario& scenario, const Report& report);
void cardUnknownTileType(const Scenario& scenario, const Report& report);
void waveUnknownPoint(const Scenario& scenario, const Report& report);
void waveUnknownLane(const Scenario& scenario, const Report& report);
void triggerUnknownSubject(const Scenario& scenario, const Report& report);

} // namespace hexwright::checks
