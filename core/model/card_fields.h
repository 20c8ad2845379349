#pragma once

#include "base/message.h"
#include "model/card.h"

#include <variant>

namespace hexwright {

/// The one declaration of a card's field. It drives files, the store, overrides, forms and the manual's table.
/// A field's default is its value in `Card{}`.
struct CardField {
    using Member =
        std::variant<int Card::*, bool Card::*, std::string Card::*, CardKind Card::*, std::vector<Temper> Card::*,
                     std::vector<Effect> Card::*, Picture Card::*, Properties Card::*>;

    std::string_view id;
    Member member;
    std::vector<CardKind> kinds; ///< that use it; empty for all
    Message title;
    Message help;
    int min = 0;                       ///< of a number
    int max = 0;                       ///< of a number
    std::optional<CardKind> namesCard; ///< the text is the id of a card of this kind

    [[nodiscard]] bool usedBy(CardKind kind) const;
    [[nodiscard]] bool sameIn(const Card& a, const Card& b) const;
    void copy(const Card& from, Card& to) const;
};

/// Every field but the id, in the order of files and forms.
std::span<const CardField> cardFields();
const CardField* findCardField(std::string_view id);

} // namespace hexwright
