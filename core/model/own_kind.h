#pragma once

#include "model/card_kind.h"
#include "model/option.h"

namespace hexwright {

struct Card;

/// A kind of card that a rule set declares for itself, such as a nation. It lives as long as the program.
struct OwnKind {
    /// One of cardFields(), and what it means on this kind.
    struct CommonField {
        std::string_view id;
        Message help;
    };

    std::string_view id; ///< its `kind` in files; no other kind of any rules has it
    Message title;
    Message plural;
    /// The Card::kind of its cards. A start offers a Hero, a Unit stands on the board, and Other is only named.
    CardKind playsAs = CardKind::Other;
    std::vector<CommonField> fields; ///< besides those that every card has
    std::vector<OptionSpec> stats;   ///< of Card::stats; none has the id of one of cardFields()
    /// The icon of a card that has no picture.
    std::string_view (*emblemOf)(const Card& card) = nullptr;
};

} // namespace hexwright
