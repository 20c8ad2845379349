#pragma once

#include "model/ability_kinds.h"
#include "rules/arena/definition.h"
#include "rules/arena/events.h"

namespace hexwright::arena {

/// A firing, or something that only statuses, counters and the effects of abilities bring.
inline bool isAboutAbilities(const Event& event)
{
    return event.type.row >= EventCode(EventType::Ability).row;
}

/// `abilities` are abilitiesIn() the scenario.
Message abilityEventText(const Definition& definition, std::span<const HeldAbility> abilities, const Event& event);

} // namespace hexwright::arena
