// Every kind of effect, for whoever defines HEXWRIGHT_EFFECT(Enumerator, id, title, help, parameters, wordings) and
// includes this. The parts are those of a KindSpec, and effect_kinds.cpp declares the parameters.
// What a kind does is its case in rules/arena/engine/effects.cpp.

HEXWRIGHT_EFFECT(Damage, "damage", Message::tr("Deal damage"), "That `amount` of damage", {amount.from(0), to, after},
                 {{Message::tr("Deal %1 damage"), {"amount"}}})

HEXWRIGHT_EFFECT(Heal, "heal", Message::tr("Heal"), "That `amount` of health", {amount.from(0), to, after},
                 {{Message::tr("Heal %1 HP"), {"amount"}}})

HEXWRIGHT_EFFECT(Rad, "rad", Message::tr("Give Rad"), "That `amount` of Rad", {amount, to, after},
                 {{Message::tr("%1 Rad"), {"amount"}}})

HEXWRIGHT_EFFECT(
    Bonus, "bonus", Message::tr("Give a bonus"),
    "Adds `amount` to a `stat` for `rounds` updates, or for good if that is 0. More HP and AP count at "
    "once; running out never heals",
    {stat, amount, rounds, to, after},
    {{Message::tr("%1 %2 for %3 rounds"), {"amount", "stat", "rounds"}, Message::tr("%1 %2 for one round")},
     {Message::tr("%1 %2 for good"), {"amount", "stat"}}})

HEXWRIGHT_EFFECT(Spawn, "spawn", Message::tr("Spawn units"),
                 "A wave: `count` of `card` at `point`, with an optional `lane`",
                 {card, point, lane, count.from(1), after},
                 {{Message::tr("Spawn %1 × %2 at %3"), {"count", "card", "point"}}})

HEXWRIGHT_EFFECT(Breeder, "breeder", Message::tr("Place a breeder"),
                 "A wild breeder of `card` at `point`, with that point's facing and name, unless a wall or spawner is "
                 "there",
                 {card.naming({.offered = {CardKind::Breeder}}), point, lane, after},
                 {{Message::tr("Place %1 at %2"), {"card", "point"}}})

HEXWRIGHT_EFFECT(Evolve, "evolve", Message::tr("Evolve critters"),
                 "Wild critters evolve, oldest first: all of them, or only a `card` or `genus`, or only `count` "
                 "figures. With a `to` other than `self`, those critters do, wild or not",
                 {card.naming({.offered = {CardKind::Critter}}).orAny(), genus,
                  count.optional().explained(Message::tr("The most figures that evolve. 0 for all.")), to, after},
                 {{Message::tr("Evolve %1 × wild %2"), {"count", "card"}},
                  {Message::tr("Evolve %1 × wild %2"), {"count", "genus"}},
                  {Message::tr("Evolve %1 × any wild critter"), {"count"}},
                  {Message::tr("Each wild %1 evolves"), {"card"}},
                  {Message::tr("Each wild %1 evolves"), {"genus"}},
                  {Message::tr("All wild critters evolve")}})

HEXWRIGHT_EFFECT(Tile, "tile", Message::tr("Change a tile"),
                 "Lays a tile of `type` at `at`, even where there was none, or else on the hexes of `to`",
                 {type, at, to, after},
                 {{Message::tr("Lay a tile of “%1” at %2"), {"type", "at"}},
                  {Message::tr("Lay a tile of “%1” under the unit"), {"type"}}})

HEXWRIGHT_EFFECT(Message, "message", Message::tr("Show a message"), "Shows its `text` in the log", {text, after},
                 {{Message::tr("“%1”"), {"text"}}})

HEXWRIGHT_EFFECT(Win, "win", Message::tr("Win the game"),
                 "The unit's side wins. Without a unit, every team that is still in does", {to, after})

HEXWRIGHT_EFFECT(Lose, "lose", Message::tr("Lose the game"),
                 "The unit's team is out. For a wild unit, or with none, every team is", {to, after})

HEXWRIGHT_EFFECT(Status, "status", Message::tr("Give a status"),
                 "Gives the status `card` for `rounds` updates, or until cured if that is 0",
                 {status, rounds.explained(Message::tr("0 lasts until it is cured.")), to, after})

HEXWRIGHT_EFFECT(Cure, "cure", Message::tr("Cure"), "Removes the status `card`, or every status",
                 {status.orAny(), to, after})

HEXWRIGHT_EFFECT(Push, "push", Message::tr("Push or pull"),
                 "Throws by `amount` (1) straight away from `self`, or pulls if that is negative. One stopped short "
                 "takes `collide` damage",
                 {amount, collide, to, after})

HEXWRIGHT_EFFECT(Move, "move", Message::tr("Move"),
                 "Puts `self` on the hex `to`, if that is free, whatever lies between", {to, after})

HEXWRIGHT_EFFECT(Swap, "swap", Message::tr("Swap places"), "`self` and that unit trade hexes, and land as if pushed",
                 {to, after})

HEXWRIGHT_EFFECT(Attack, "attack", Message::tr("Attack"),
                 "`self` attacks that unit for no AP, if it has an attack, and the unit is in range and in sight",
                 {to, after})

HEXWRIGHT_EFFECT(Cancel, "cancel", Message::tr("Cancel"),
                 "In `attack` or `defend`, the attack does nothing more. In `harm`, there is no damage")

HEXWRIGHT_EFFECT(Kill, "kill", Message::tr("Kill"), "Every figure of the unit dies", {to, after})

HEXWRIGHT_EFFECT(Summon, "summon", Message::tr("Summon"),
                 "`count` (1) of `card` for the bearer's seat, each on the free hex nearest to `to`. They act from the "
                 "next round",
                 {card, count.from(1), to, after})

HEXWRIGHT_EFFECT(Transform, "transform", Message::tr("Transform"),
                 "The unit becomes `card`, at full health, and keeps its age and statuses",
                 {card.naming({.offered = {CardKind::Critter, CardKind::Drone, CardKind::Hero, CardKind::Breeder}}), to,
                  after})

HEXWRIGHT_EFFECT(Control, "control", Message::tr("Take control"),
                 "A unit that is no hero joins the bearer's seat, for `rounds` updates, or for good if that is 0",
                 {rounds, to, after})

HEXWRIGHT_EFFECT(Draw, "draw", Message::tr("Draw a card"), "Plays the top card of the `deck` on that unit",
                 {deck, to, after})

HEXWRIGHT_EFFECT(Count, "count", Message::tr("Count"),
                 "Adds `amount` (1) to the counter `name`: the game's or, with `whose`, that unit's",
                 {name, amount, whose, after})

HEXWRIGHT_EFFECT(Trait, "trait", Message::tr("Give a trait"),
                 "Only in `always`: gives the `trait`. With `immune`, `card` is the status, or else it is every one",
                 {trait, status.orAny(), to})

#undef HEXWRIGHT_EFFECT
