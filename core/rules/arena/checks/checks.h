#pragma once

#include "validate/checks.h"

namespace hexwright::arena {

using checks::Report;

void pieceNoCard(const Scenario& scenario, const Report& report);
void pieceUnusedPoint(const Scenario& scenario, const Report& report);
void cardNoHp(const Scenario& scenario, const Report& report);
void cardSpawnsNothing(const Scenario& scenario, const Report& report);
void cardCannotAttack(const Scenario& scenario, const Report& report);
void effectNoTarget(const Scenario& scenario, const Report& report);
void effectMisplaced(const Scenario& scenario, const Report& report);
void abilityNeverFires(const Scenario& scenario, const Report& report);
void abilityForbidden(const Scenario& scenario, const Report& report);
void abilityLoop(const Scenario& scenario, const Report& report);
void counterNeverCounted(const Scenario& scenario, const Report& report);
void counterMissesFlier(const Scenario& scenario, const Report& report);
void counterUnused(const Scenario& scenario, const Report& report);
void statusUnused(const Scenario& scenario, const Report& report);
void triggerNeverFires(const Scenario& scenario, const Report& report);
void laneDuplicateName(const Scenario& scenario, const Report& report);
void effectTooFar(const Scenario& scenario, const Report& report);
void waveIncomplete(const Scenario& scenario, const Report& report);
void waveComesOnce(const Scenario& scenario, const Report& report);

// These read the options.
void goalUnreachable(const Scenario& scenario, const Report& report);
void optionIdle(const Scenario& scenario, const Report& report);
void waveTooLate(const Scenario& scenario, const Report& report);
void waveTooLarge(const Scenario& scenario, const Report& report);

} // namespace hexwright::arena
