#pragma once

#include "rules/arena/engine/game.h"

namespace hexwright::arena {

/// An effect whose amount has been worked out.
struct Landing {
    const EffectRule& effect;
    const Cause& cause;
    int amount = 0;
};

/// What each kind of effect does. The abilities that it sets off wait until it has fallen on all.
void carryOut(Game& game, const Landing& landing, const Spots& recipients);

} // namespace hexwright::arena
