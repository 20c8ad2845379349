#pragma once

#include "balance/tune/confirmation.h"
#include "balance/tune/inspection.h"

namespace hexwright::balance {

/// A chain of edits that fresh seeds have shown to help.
struct ConfirmedChain {
    Chain chain;
    Blemishes blemishes;
    Confirmation confirmation;
    std::optional<BeforeAndAfter> secondBot;
};

Suggestion suggestionOf(const Scenario& original, ConfirmedChain confirmed, const Aim& aim);

/// Gives it its summary and its report, from all else in it.
void sumUp(Tuning& tuning, const Scenario& scenario, const Aim& aim, const Allowed& allowed);

} // namespace hexwright::balance
