#pragma once

#include "edit/patch.h"

namespace hexwright::checks {

// What the fixes of several checks share.

/// Tiles that are there keep their level and owner.
Patch layTiles(const Scenario& scenario, Message title, std::vector<Cell> cells, TileTypeIndex type = plainType);

/// The nearest ground without a piece. A map's start goes where its ring is plain, if there is such a place.
Cell freeGroundFor(const ScenarioBody& scenario, const Piece& piece);
Patch moveToFreeGround(const Scenario& scenario, const Piece& piece);

/// Changes the project's card, or the scenario's override if it has one.
Patch mendCard(const Scenario& scenario, Message title, std::string id, std::function<void(Card&)> change);

Patch removalOfOption(const Scenario& scenario, const std::string& id);

/// The tiles on and round `start` that are not generic.
std::vector<Cell> specialTilesRound(const Scenario& scenario, Cell start);

/// `piece` is one of the scenario's.
inline int indexOfPiece(const ScenarioBody& scenario, const Piece& piece)
{
    return static_cast<int>(&piece - scenario.pieces.data());
}

} // namespace hexwright::checks
