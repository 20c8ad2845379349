#pragma once

#include "balance/judging.h"

namespace hexwright::balance {

/// One figure of two results.
struct FigureChange {
    std::string figure; ///< "winRate", "noWinner", "rounds", "minutes" or "firstContact"
    int seat = 0;       ///< of a win rate
    Message title;
    bool share = false;
    Estimate before;
    Estimate after;
    /// Its interval takes the two for independent, which errs on the wide side for the same seeds. Nothing between
    /// editions of the rules, where it would be taken for the scenario's.
    std::optional<Estimate> change;
    std::optional<Skill> skill; ///< if it is of one that both played beside their lineup

    [[nodiscard]] bool withinNoise() const { return !change || change->covers(0); }
};

/// The figures that both have.
std::vector<FigureChange> changesBetween(const BatchResult& before, const BatchResult& after);

ReportTable changesTable(std::span<const FigureChange> shifts);
std::string figureChangeJson(const FigureChange& shift);

Report comparisonReport(const BatchResult& before, const BatchResult& after);
std::string comparisonJson(const BatchResult& before, const BatchResult& after);

} // namespace hexwright::balance
