#pragma once

#include "model/scenario.h"
#include "view/rulebook.h"

#include <QString>

namespace hexwright {

/// All that a group must read to play a scenario: its rule set's words, and its own lists. No section is empty.
struct SheetText {
    explicit SheetText(const Scenario& scenario);

    std::vector<RuleSection> sections;
    std::set<int> dice;
    int rounds = 0;
};

/// Translated, and with a colon. It is empty if the entry has neither a term nor a `number`.
QString leadOf(const RuleEntry& entry, int number);

} // namespace hexwright
