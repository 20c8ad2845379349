// Every kind of effect, for whoever defines HEXWRIGHT_EFFECT(Enumerator, id, title, help, parameters, wordings) and
// includes this. The parts are those of a KindSpec, and effect_kinds.cpp declares the parameters.
// What a kind does is its case in rules/arena/engine/effects.cpp.

HEXWRIGHT_EFFECT(Damage, "damage", Message::tr("Deal damage"), "That `amount` of damage", {amount.from(0)},
                 {{Message::tr("Deal %1 damage"), {"amount"}}})

HEXWRIGHT_EFFECT(Heal, "heal", Message::tr("Heal"), "That `amount` of health", {amount.from(0)},
                 {{Message::tr("Heal %1 HP"), {"amount"}}})

HEXWRIGHT_EFFECT(Rad, "rad", Message::tr("Give Rad"), "That `amount` of Rad", {amount},
                 {{Message::tr("%1 Rad"), {"amount"}}})

HEXWRIGHT_EFFECT(
    Bonus, "bonus", Message::tr("Give a bonus"),
    "Adds `amount` to a `stat` for `rounds` updates, or for good if that is 0. More HP and AP count at "
    "once; running out never heals",
    {stat, amount, rounds},
    {{Message::tr("%1 %2 for %3 rounds"), {"amount", "stat", "rounds"}, Message::tr("%1 %2 for one round")},
     {Message::tr("%1 %2 for good"), {"amount", "stat"}}})

HEXWRIGHT_EFFECT(Spawn, "spawn", Message::tr("Spawn units"),
                 "A wave: `count` of `card` at `point`, with an optional `lane`", {card, point, lane, count.from(1)},
                 {{Message::tr("Spawn %1 × %2 at %3"), {"count", "card", "point"}}})

HEXWRIGHT_EFFECT(Breeder, "breeder", Message::tr("Place a breeder"),
                 "A wild breeder of `card` at `point`, with that point's facing and name, unless a wall or spawner is "
                 "there",
                 {card.naming({.offered = {CardKind::Breeder}}), point, lane},
                 {{Message::tr("Place %1 at %2"), {"card", "point"}}})

HEXWRIGHT_EFFECT(
    Evolve, "evolve", Message::tr("Evolve critters"),
    "Wild critters evolve, oldest first: all of them, or only a `card` or `genus`, or only `count` figures",
    {card.naming({.offered = {CardKind::Critter}}).orAny(), genus,
     count.optional().explained(Message::tr("The most figures that evolve. 0 for all."))},
    {{Message::tr("Evolve %1 × wild %2"), {"count", "card"}},
     {Message::tr("Evolve %1 × wild %2"), {"count", "genus"}},
     {Message::tr("Evolve %1 × any wild critter"), {"count"}},
     {Message::tr("Each wild %1 evolves"), {"card"}},
     {Message::tr("Each wild %1 evolves"), {"genus"}},
     {Message::tr("All wild critters evolve")}})

HEXWRIGHT_EFFECT(Tile, "tile", Message::tr("Change a tile"),
                 "Lays a tile of `type` at `at`, even where there was none, or else under the unit", {type, at},
                 {{Message::tr("Lay a tile of “%1” at %2"), {"type", "at"}},
                  {Message::tr("Lay a tile of “%1” under the unit"), {"type"}}})

HEXWRIGHT_EFFECT(Message, "message", Message::tr("Show a message"), "Shows its `text` in the log", {text},
                 {{Message::tr("“%1”"), {"text"}}})

HEXWRIGHT_EFFECT(Win, "win", Message::tr("Win the game"),
                 "The unit's side wins. Without a unit, every team that is still in does")

#undef HEXWRIGHT_EFFECT
