#pragma once

#include "rules/arena/engine/game.h"

namespace hexwright::arena {

// Whom an effect falls on, by how much, and when.

/// For the effects of a card or a trigger, which fall on `unit` or, if that is `none`, on every hero.
Cause causeOnUnit(const State& state, int unit, CardIndex card = none);

/// Where they fall on every hero, it is enough that they hold for one.
bool holdFor(const State& state, std::span<const ConditionRule> conditions, const Cause& cause);

void applyEffects(Game& game, std::span<const EffectRule> effects, const Cause& cause);

/// Lets the first of the delayed effects that are due fall. Returns false if there is none.
bool landDelayedEffect(Game& game);

} // namespace hexwright::arena
