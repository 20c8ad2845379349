#pragma once

#include "edit/ability_edits.h"
#include "inspector/name_choices.h"

namespace hexwright {

/// Sentences that were typed and not understood, by their owner and the sentence that each was to replace.
using UnreadSentences = std::map<AbilityOwner, std::map<std::string, std::string>>;

/// What the forms need for their abilities. It outlives their fields.
struct AbilityDesk {
    UnreadSentences unread;
    /// `reveals` is the key that the row of an added ability will have.
    std::function<void(const AbilityOwner& owner, const QString& reveals)> openLibrary;
    std::function<void(const Card&)> tryCard;
    std::function<void(const TileType&)> tryTileType;
};

/// For each a sentence and its drop-downs, and then a button that adds one. Their keys begin with `prefix`.
void addAbilityList(Fields& fields, const QString& prefix, const AbilityOwner& owner,
                    const std::vector<Ability>& abilities, const NameChoices& names, AbilityDesk& desk);

} // namespace hexwright
