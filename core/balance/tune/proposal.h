#pragma once

#include "balance/tune/tune.h"
#include "base/random.h"
#include "edit/resize.h"

namespace hexwright::balance {

/// A Tweak that is yet to be made.
struct Proposal {
    TweakKind kind = TweakKind::MovePiece;
    int subject = 0;         ///< the index of the piece, a NamedNumber's holder, or the Side
    int detail = 0;          ///< a NamedNumber's index, or 1 for a tile's level in place of its type
    int value = 0;           ///< the type, the level, the rings or rows to add, or the number
    std::vector<Cell> cells; ///< where the piece goes, or the tiles

    friend auto operator<=>(const Proposal&, const Proposal&) = default;
};

using Chain = std::vector<Proposal>;

/// Nothing if one of them cannot be made, changes nothing or touches a locked hex. The scenario is then of no use.
std::optional<std::vector<Tweak>> makeTweaks(Scenario& scenario, const Chain& chain, const Progress& progress = {});

/// The later of the two would undo or repeat the earlier.
bool overlap(const Proposal& a, const Proposal& b);
/// A designer would take them for one idea.
bool alike(GridKind grid, const Proposal& a, const Proposal& b);

/// What the games showed of a scenario.
struct Evidence {
    const Tally& tally; ///< of TallyDetail::Full
    std::span<const SeatTeam> seats;
    bool aboutLength = false;
};

/// Edits worth trying, the likeliest first, and mixed so that any first few are of many kinds.
std::vector<Proposal> proposalsFor(const Scenario& scenario, const Evidence& evidence, const AllowedTweaks& allowed,
                                   Random& random);

} // namespace hexwright::balance
