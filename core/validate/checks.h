#pragma once

#include "validate/validate.h"

namespace hexwright::checks {

/// Takes the findings of one check.
struct Report {
    Finding blank; ///< what they all have in common
    std::vector<Finding>& findings;

    /// What is wrong, the hexes to mark, and what mends it. A fix does its costly work only when it is applied.
    void operator()(Message message, std::vector<Cell> at, std::optional<Patch> fix = {}) const
    {
        findings.push_back(
            {blank.check, blank.severity, std::move(message), std::move(at), blank.stopsPlay, std::move(fix)});
    }
};

// Each is in checks/, and a line in validate.cpp that gives its id, severity and rules.
void boardWrongGrid(const Scenario& scenario, const Report& report);
void boardTooLarge(const Scenario& scenario, const Report& report);
void boardPieceSeat(const Scenario& scenario, const Report& report);
void boardCachePieces(const Scenario& scenario, const Report& report);
void boardUnusedPieces(const Scenario& scenario, const Report& report);
void boardSideEmpty(const Scenario& scenario, const Report& report);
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
void thresholdUnusable(const Scenario& scenario, const Report& report);
void mapDisconnected(const Scenario& scenario, const Report& report);
void startNearEdge(const Scenario& scenario, const Report& report);
void startRingSpecial(const Scenario& scenario, const Report& report);
void startTooClose(const Scenario& scenario, const Report& report);
void startSeats(const Scenario& scenario, const Report& report);
void spawnerBoxedIn(const Scenario& scenario, const Report& report);
void laneBroken(const Scenario& scenario, const Report& report);
void laneCount(const Scenario& scenario, const Report& report);
void laneNexusMissing(const Scenario& scenario, const Report& report);
void seatUnfair(const Scenario& scenario, const Report& report);

} // namespace hexwright::checks
