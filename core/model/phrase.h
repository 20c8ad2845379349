#pragma once

#include "base/message.h"

namespace hexwright {

/// One way to say a thing in a player's words. core/sentences prints, reads and completes by these.
///
/// `meaning` has these terms, with spaces between. Its slots fill %1, %2 and so on, and any others follow the pattern.
///   key=value    holds whenever the phrase is used. Without a key it is of the thing itself; without a value, it is
///   absent key:group    a slot for that parameter: a group of sentences/phrases.cpp, or number, signed, negative, name
///   or text group        a slot that says more of the same thing group?  group*  group+joiner    at most once; any
///   number of times; once or more, with that group between
struct Phrase {
    Message pattern; ///< without one it is only its slots or, if it has alternatives, never printed
    std::string_view meaning;
    /// What else reads as it, with " / " between. "a|b" is either word, and "a?" may be left out.
    /// So may any "the", "a" and comma.
    std::string_view alternatives;
};

} // namespace hexwright
