#pragma once

#include "validate/validate.h"

namespace hexwright::checks {

/// Takes the findings of one check.
struct Report {
    Finding blank; ///< what they all have in common
    std::vector<Finding>& findings;

    /// What is wrong, the hexes to mark, and what mends it. A fix does its costly work only when it is applied.
    Finding& operator()(Message message, std::vector<Cell> at, std::optional<Patch> fix = {}) const
    {
        findings.push_back(
            {blank.check, blank.severity, std::move(message), std::move(at), blank.stopsPlay, std::move(fix)});
        return findings.back();
    }
};

#define HEXWRIGHT_CHECK(function, id, weight, suits) void function(const Scenario& scenario, const Report& report);
#include "validate/check_list.h"

} // namespace hexwright::checks
