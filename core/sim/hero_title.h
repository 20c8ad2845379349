#pragma once

#include "sim/rule_set.h"

namespace hexwright {

/// What the rules call one of SeatInfo::heroes, such as "Nation".
inline Message heroTitleOf(const RuleSet& rules)
{
    const OwnKind* kind = rules.scenario().rules->ownKindAs(CardKind::Hero);
    return kind == nullptr ? Message::tr("Hero") : kind->title;
}

} // namespace hexwright
