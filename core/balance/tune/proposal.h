#pragma once

#include "balance/explain/map_symmetry.h"
#include "balance/tune/tweak.h"
#include "base/progress.h"
#include "edit/resize.h"

namespace hexwright::balance {

/// The values that an edit can have, where more or less of it can be had.
struct Dial {
    int rest = 0; ///< at which nothing changes
    int least = 0;
    int most = 0;
    int otherWay = rest; ///< a second value to begin with

    [[nodiscard]] bool turns() const { return least < most; }
    bool operator==(const Dial&) const = default;
};

/// What an edit does on a symmetric map.
enum class Reach { Twins, OneSide, NoPlace };

constexpr auto namesOf(Reach /*tag*/)
{
    return std::to_array<std::string_view>({"twins", "oneSide", "noPlace"});
}

/// A Tweak that is yet to be made. Its indices are of the scenario as the edits before it leave it.
struct Proposal {
    TweakKind kind = TweakKind::MovePiece;
    int subject = 0;                ///< the index of the piece, or the Side
    int detail = 0;                 ///< 1 for a tile's level in place of its type, or for an option among the numbers
    int value = 0;                  ///< the steps, the type, the level, the rings or rows to add, or the first number
    std::vector<Cell> cells;        ///< towards which the piece or its copy goes, or the tiles
    std::vector<std::string> paths; ///< of numbers, which change in proportion
    std::vector<Thing> things;      ///< to remove or repeat
    Dial dial;
    Reach reach = Reach::Twins;

    [[nodiscard]] Proposal at(int other) const
    {
        Proposal turned = *this;
        turned.value = other;
        return turned;
    }
    bool operator==(const Proposal&) const = default;
};

using Chain = std::vector<Proposal>;

/// Nothing if one of them cannot be made, changes nothing, or touches a locked hex or what is to be kept. The scenario
/// is then of no use, and so it is if this throws an Error.
std::optional<std::vector<Tweak>> makeTweaks(Scenario& scenario, const Chain& chain, const KeptParts& kept = {},
                                             const Progress& progress = {});

/// For a proposal of TweakKind::Number.
std::optional<Tweak> tweakNumbers(Scenario& scenario, const Proposal& change, const MapImages& images);

/// What an edit counts against a suggestion, in the points of a DistanceFromAim.
double sizeOf(const Proposal& proposal);
/// The later of the two would undo or repeat the earlier.
bool overlap(const Proposal& a, const Proposal& b);
/// A designer would take them for one idea.
bool alike(GridKind grid, const Proposal& a, const Proposal& b);

} // namespace hexwright::balance
