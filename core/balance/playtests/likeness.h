#pragma once

#include "balance/batch.h"
#include "balance/playtests/choices.h"
#include "balance/time_limit.h"
#include "view/report.h"

namespace hexwright::balance {

/// How like one skill's the people's choices are.
struct SkillLikeness {
    Skill skill = Skill::Regular;
    double withPeople = 0; ///< the share of its tries that chose as they did
    double withItself = 0; ///< the share of pairs of its tries that chose alike
    /// The first over the root of the second. Of all ways to choose, the people's own scores highest, however much it
    /// varies, and choices that no skill would make count against none more than another.
    Estimate likeness;
    bool ruledOut = false; ///< the nearest skill's likeness is higher by more than noise
};

/// Which skill the people in a project's replays play like.
struct PeoplesSkill {
    /// No skill is ruled out by the choices of fewer rounds.
    static constexpr int fewestRounds = 8;

    std::vector<ComparedReplay> replays; ///< the scenario's own or, if it has none, all of the same rules
    bool borrowed = false;
    int choices = 0;
    std::vector<SkillLikeness> skills; ///< by rising skill; empty without replays

    /// The one that is left, if the others are ruled out.
    [[nodiscard]] std::optional<Skill> skill() const;
};

PeoplesSkill peoplesSkillOf(std::vector<ComparedReplay> replays);
/// The replays of its latest playtests count too. Each is compared once, as far as the deadline allows. Throws
/// Cancelled.
PeoplesSkill peoplesSkillOf(const Project& project, const Scenario& scenario, const RunOptions& options = {},
                            const Deadline& deadline = {});

/// There are replays. `edition` is that of today's bots.
ReportSection peoplesSkillSection(const PeoplesSkill& people, int edition);
/// "null" without replays.
std::string peoplesSkillJson(const PeoplesSkill& people);

} // namespace hexwright::balance
