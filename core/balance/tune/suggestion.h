#pragma once

#include "balance/tune/confirmation.h"
#include "balance/tune/finding_comparer.h"

namespace hexwright::balance {

/// A chain of edits that fresh seeds have shown to help.
struct ConfirmedChain {
    Chain chain;
    RemainingFindings remaining;
    Confirmation confirmation;
};

Suggestion suggestionOf(const Scenario& original, ConfirmedChain confirmed, const Aim& aim, const Diagnosis& diagnosis);

/// Gives it its summary and its report, from all else in it.
void sumUp(Tuning& tuning, const Scenario& scenario, const Aim& aim, const TuneRequest& request);

} // namespace hexwright::balance
