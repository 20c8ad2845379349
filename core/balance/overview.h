#pragma once

#include "balance/judging.h"

namespace hexwright::balance {

/// One scenario against its targets.
struct TargetCheck {
    std::string scenario;
    bool hasTargets = false;
    Message problem;    ///< why it could not be played
    BatchResult played; ///< with only a plan if there is a problem
    std::vector<Judgement> judgements;

    /// A scenario that cannot be played misses its targets.
    [[nodiscard]] bool missed() const { return anyMissed(judgements) || (hasTargets && !problem.empty()); }
    [[nodiscard]] bool complete() const { return !problem.empty() || played.complete(); }
};

/// If the Progress is cancelled, it judges the games that were finished.
TargetCheck checkTargets(const Scenario& scenario, const Plan& plan, const RunOptions& options,
                         const std::optional<Pace>& pace);

/// The same games, for a scenario that differs only in its name and targets.
TargetCheck judgedAnew(TargetCheck check, const Scenario& scenario, const std::optional<Pace>& pace);

/// The one that stands for all its targets.
Statement verdictOf(const TargetCheck& check);
std::string checkJson(const TargetCheck& check);

/// A row for each scenario, and then the targets of those that have some.
Report overviewReport(std::span<const TargetCheck> checks);
std::string overviewJson(std::span<const TargetCheck> checks);

} // namespace hexwright::balance
