#pragma once

#include "model/game_type.h"
#include "view/board_view.h"
#include "view/descriptions.h"

namespace hexwright {

/// What these rules call the cards that play as this kind: "Hero", or one of their own kinds.
inline Message titleUnder(Rules rules, CardKind kind)
{
    const OwnKind* const own = rules->ownKindAs(kind);
    return own == nullptr ? titleOf(kind) : own->title;
}

/// The same for several of those that a start offers.
inline Message heroesTitleUnder(Rules rules)
{
    const OwnKind* const own = rules->ownKindAs(CardKind::Hero);
    return own == nullptr ? Message::tr("Heroes") : own->plural;
}

/// That a tile can be given.
inline int highestLevelOf(const Scenario& scenario)
{
    const int top = scenario.rules->board ? viewOf(scenario).topLevel : 0;
    return top > 0 ? top : limits::tileLevel;
}

} // namespace hexwright
