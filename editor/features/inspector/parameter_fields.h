#pragma once

#include "forms/binder.h"
#include "inspector/name_choices.h"
#include "model/card_fields.h"

namespace hexwright {

/// What the fields of an effect, a set or a condition must know of the thing that it is part of.
struct Surroundings {
    const NameChoices& names;
    Message self = Message::tr("Whoever sets it off");
    Message other;              ///< empty where there is none
    std::optional<Occasion> on; ///< in an ability
    int sets = 0;               ///< how many lie round it
};

// The fields that the declarations call for. Rare ones that are not set are spare, and the caller adds the moreField().
template <typename Thing>
void addParameterFields(const Binder<Thing>& thing, const Parameters<Thing>& parameters, const Surroundings& where);
/// Any but the abilities.
void addCardField(const Binder<Card>& card, const CardField& field, const NameChoices& names);

} // namespace hexwright
