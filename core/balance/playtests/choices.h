#pragma once

#include "base/error.h"
#include "base/progress.h"
#include "model/project.h"
#include "sim/replay.h"
#include "sim/skill.h"

#include <span>

namespace hexwright::balance {

/// How one skill chose where a person did. Both are sums over the person's choices, each in parts of `whole`.
struct Agreement {
    static constexpr int whole = 1000;

    int withPerson = 0;
    int withItself = 0; ///< between two tries with other dice

    bool operator==(const Agreement&) const = default;
};

/// The choices of one round hang together, so the statistics take them as one.
struct ChoicesOfRound {
    int choices = 0;
    std::array<Agreement, allSkills.size()> skills{};

    bool operator==(const ChoicesOfRound&) const = default;
};

/// What the project keeps of a replay: how the skills would have chosen in its people's place.
struct ComparedReplay {
    /// A longer game is sampled evenly.
    static constexpr int mostChoices = 150;

    std::string setting; ///< its name in the project, which is the same for the same game
    std::string scenario;
    std::string file; ///< without its folder
    std::string rules;
    int edition = 1; ///< of the bots that were asked
    std::vector<ChoicesOfRound> rounds;

    [[nodiscard]] int choices() const;
    bool operator==(const ComparedReplay&) const = default;
};

/// Asks each skill several times wherever a person had a choice. A game that leaves its record counts up to there, with
/// a notice. Throws an Error if no person chose anything, and Cancelled. `file` is left empty.
ComparedReplay compareChoices(const Replay& replay, Notices& notices, const Progress& progress = {}, int threads = 1,
                              int mostChoices = ComparedReplay::mostChoices);
/// The same for a playtest's replay, of which it samples fewer choices. The answer is remembered. Nothing if there is
/// nothing to compare, or if `kept` has that game. Throws Cancelled.
std::optional<ComparedReplay> compareKeptChoices(const Playtest& game, Rules rules,
                                                 std::span<const ComparedReplay> kept, const Progress& progress,
                                                 int threads);

Setting settingOf(const ComparedReplay& replay);
/// Those that the project keeps, in the order of their import.
std::vector<ComparedReplay> comparedReplaysOf(const Project& project);

} // namespace hexwright::balance
