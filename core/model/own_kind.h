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

/// A built-in kind of card, or a rule set's own.
struct AnyKind {
    AnyKind(CardKind builtIn = CardKind::Other) : playsAs(builtIn) {}
    AnyKind(const OwnKind* kind) : playsAs(kind->playsAs), own(kind) {}

    CardKind playsAs;
    const OwnKind* own = nullptr;

    bool operator==(const AnyKind&) const = default;
};

inline std::string_view nameOf(AnyKind kind)
{
    return kind.own == nullptr ? nameOf(kind.playsAs) : kind.own->id;
}

/// The built-in ones come first.
inline bool operator<(AnyKind a, AnyKind b)
{
    return a.own == nullptr && b.own == nullptr ? a.playsAs < b.playsAs
                                                : a.own == nullptr || (b.own != nullptr && a.own->id < b.own->id);
}

} // namespace hexwright
