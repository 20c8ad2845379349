#pragma once

#include "base/message.h"
#include "model/effect.h"

namespace hexwright::arena {

/// What keeps the effect out of an `always` ability, which then plays without it. Empty if nothing does.
inline Message whyAlwaysCannotHold(const Effect& effect, bool ofTile)
{
    const auto* set = std::get_if<UnitSet>(&effect.to);
    const bool isBonus = effect.kind == EffectKind::Bonus;
    if (!isBonus && effect.kind != EffectKind::Trait)
        return Message::tr("only bonuses and traits can hold always");
    if (isBonus && effect.stat == Stat::Hp)
        return Message::tr("a bonus to HP cannot hold always");
    if (effect.after > 0)
        return Message::tr("nothing delayed can hold always");
    if ((set != nullptr && set->pick == Pick::Random) || (isBonus && std::holds_alternative<Roll>(effect.amount)))
        return Message::tr("nothing random can hold always");
    if (!isBonus && ofTile && effect.trait == Trait::Flies)
        return Message::tr("no tile can make a unit fly");
    return {};
}

} // namespace hexwright::arena
