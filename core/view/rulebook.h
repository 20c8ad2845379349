#pragma once

#include "base/message.h"

#include <set>

namespace hexwright {

struct RuleEntry {
    Message term; ///< what it is about, for finding it again; may be empty
    Message text;
};

struct RuleSection {
    Message title;
    std::vector<RuleEntry> entries;
    bool numbered = false; ///< they are steps, one after another

    void add(Message term, Message text) { entries.push_back({std::move(term), std::move(text)}); }
    void addIf(bool applies, Message term, Message text)
    {
        if (applies)
            add(std::move(term), std::move(text));
    }
    /// Adds a sentence to the last entry.
    void continueIf(bool applies, const Message& text)
    {
        if (applies)
            entries.back().text = Message::tr("%1 %2").arg(entries.back().text).arg(text);
    }
};

/// What a group at a table must know of its rules, in one scenario's own numbers. See GameType::addRules.
class Rulebook {
public:
    RuleSection goal{Message::tr("Goal")};
    RuleSection setUp{Message::tr("Set-up")}; ///< a list of the pieces follows it
    std::vector<RuleSection> sections;        ///< those without an entry are not shown
    std::set<int> dice;                       ///< by their sides
    int rounds = 0;                           ///< the limit, where players must count them
};

} // namespace hexwright
