// Every kind of effect, for whoever defines HEXWRIGHT_EFFECT(Enumerator, id, title, help, parameters, phrases) and
// includes this. The parts are those of a KindSpec, and effect_kinds.cpp declares the parameters.
// What a kind does is its case in rules/arena/engine/effects.cpp.

HEXWRIGHT_EFFECT(Damage, "damage", Message::tr("Deal damage"), "That `amount` of damage", {amount.from(0), to, after},
                 {{Message::tr("take %1 damage"), "amount:roll", "suffer %1 damage / lose %1 HP / damage %1"},
                  {Message::tr("take damage equal to %1"), "amount:reading"},
                  {Message::tr("deal %1 damage to %2"), "amount:roll to:whom",
                   "deal|do|inflict? %1 damage to|on %2 / deal %1 to %2 / deal %2 %1 damage / %2 takes %1 damage"},
                  {Message::tr("deal damage to %1 equal to %2"), "to:whom amount:reading",
                   "deal damage equal to %2 to %1"}})

HEXWRIGHT_EFFECT(Heal, "heal", Message::tr("Heal"), "That `amount` of health", {amount.from(0), to, after},
                 {{Message::tr("heal %1 HP"), "amount:roll", "heal|regain|restore|recover by|for? %1 HP?"},
                  {Message::tr("heal HP equal to %1"), "amount:reading", "heal by|for? %1"},
                  {Message::tr("heal %1 by %2 HP"), "to:whom amount:roll",
                   "heal %1 by|for? %2 HP? / heal|restore %2 HP? to %1 / %1 heals %2 HP?"},
                  {Message::tr("heal %1 by %2"), "to:whom amount:reading"}})

HEXWRIGHT_EFFECT(Rad, "rad", Message::tr("Give Rad"), "That `amount` of Rad", {amount, to, after},
                 {{Message::tr("lose %1 Rad"), "amount:negative"},
                  {Message::tr("gain %1 Rad"), "amount:roll", "gain? + %1 Rad"},
                  {Message::tr("gain Rad equal to %1"), "amount:reading"},
                  {Message::tr("take %1 Rad from %2"), "amount:negative to:whom", "%2 loses %1 Rad"},
                  {Message::tr("give %1 Rad to %2"), "amount:roll to:whom", "give %2 %1 Rad / %2 gains %1 Rad"},
                  {Message::tr("give Rad to %1 equal to %2"), "to:whom amount:reading"}})

HEXWRIGHT_EFFECT(
    Bonus, "bonus", Message::tr("Give a bonus"),
    "Adds `amount` to a `stat` for `rounds` updates, or for good if that is 0. More HP and AP count at "
    "once; running out never heals",
    {stat, amount, rounds, to, after},
    {{Message::tr("gain %1"), "boost lasting?", "%1"},
     {Message::tr("gain extra %1 equal to %2"), "stat:stat amount:reading lasting?", "gain bonus? %1 equal to %2"},
     {Message::tr("give %1 to %2"), "boost to:whom lasting?", "give %2 %1 / %2 gains|has %1 / give %1 %3 to %2"},
     {Message::tr("give extra %1 to %2 equal to %3"), "stat:stat to:whom amount:reading lasting?"},
     {{}, "amount:negative stat:plainStat lasting?", "lose %1 %2"},
     {{}, "to:whom amount:negative stat:plainStat lasting?", "%1 loses %2 %3"}})

HEXWRIGHT_EFFECT(Spawn, "spawn", Message::tr("Spawn units"),
                 "A wave: `count` of `card` at `point`, with an optional `lane`",
                 {card, point, lane, count.from(1), after},
                 {{Message::tr("spawn %1 at %2"), "figures point:name route?"}})

HEXWRIGHT_EFFECT(Breeder, "breeder", Message::tr("Place a breeder"),
                 "A wild breeder of `card` at `point`, with that point's facing and name, unless a wall or spawner is "
                 "there",
                 {card.naming({.offered = {CardKind::Breeder}}), point, lane, after},
                 {{Message::tr("place %1 at %2"), "card:name point:name route?", "place a %1 at %2"}})

HEXWRIGHT_EFFECT(Evolve, "evolve", Message::tr("Evolve critters"),
                 "Wild critters evolve, oldest first: all of them, or only a `card` or `genus`, or only `count` "
                 "figures. With a `to` other than `self`, those critters do, wild or not",
                 {card.naming({.offered = {CardKind::Critter}}).orAny(), genus,
                  count.optional().explained(Message::tr("The most figures that evolve. 0 for all.")), to, after},
                 {{Message::tr("evolve each wild critter"), "to=self evolving*",
                   "evolve all wild critters / all wild critters evolve"},
                  {Message::tr("evolve each wild %1"), "to=self card:name evolving*"},
                  {Message::tr("evolve %1"), "to:whom evolving*"}})

HEXWRIGHT_EFFECT(Tile, "tile", Message::tr("Change a tile"),
                 "Lays a tile of `type` at `at`, even where there was none, or else on the hexes of `to`",
                 {type, at, to, after},
                 {{Message::tr("lay %1 terrain here"), "type:name", "lay|create a %1 terrain|tile? here?"},
                  {Message::tr("lay %1 terrain at %2"), "type:name at:cell", "lay|create a %1 terrain|tile? at|on %2"},
                  {Message::tr("lay %1 terrain on %2"), "type:name to:where",
                   "lay|create a %1 terrain|tile? on|at|under %2"},
                  {Message::tr("lay %1 terrain at %2 and not on %3"), "type:name at:cell to:where"}})

HEXWRIGHT_EFFECT(Message, "message", Message::tr("Show a message"), "Shows its `text` in the log", {text, after},
                 {{Message::tr("say %1"), "text:text", "show|announce the message? %1"}})

HEXWRIGHT_EFFECT(Win, "win", Message::tr("Win the game"),
                 "The unit's side wins. Without a unit, every team that is still in does", {to, after},
                 {{Message::tr("win the game"), "", "win"}, {Message::tr("%1 wins the game"), "to:whom", "%1 wins"}})

HEXWRIGHT_EFFECT(Lose, "lose", Message::tr("Lose the game"),
                 "The unit's team is out. For a wild unit, or with none, every team is", {to, after},
                 {{Message::tr("lose the game"), "", "lose"}, {Message::tr("%1 loses the game"), "to:whom"}})

HEXWRIGHT_EFFECT(Status, "status", Message::tr("Give a status"),
                 "Gives the status `card` for `rounds` updates, or until cured if that is 0",
                 {status, rounds.explained(Message::tr("0 lasts until it is cured.")), to, after},
                 {{Message::tr("gain %1"), "card:name lasting?"},
                  {Message::tr("give %1 to %2"), "card:name to:whom lasting?",
                   "apply|inflict|put %1 to|on %2 / give %2 %1 / %2 gains %1 / %1 %2 / give %1 %3 to %2"}})

HEXWRIGHT_EFFECT(Cure, "cure", Message::tr("Cure"), "Removes the status `card`, or every status",
                 {status.orAny(), to, after},
                 {{Message::tr("remove every status from %1"), "to:whom", "cure|cleanse %1"},
                  {Message::tr("remove %1 from %2"), "card:name to:whom",
                   "cure %2 of %1 / cure %1 on|from %2 / %2 loses %1"},
                  {{}, "card:name", "remove|cure|lose %1"},
                  {{}, "", "remove|cure|lose each status"}})

HEXWRIGHT_EFFECT(Push, "push", Message::tr("Push or pull"),
                 "Throws by `amount` (1) straight away from `self`, or pulls if that is negative. One stopped short "
                 "takes `collide` damage",
                 {amount, collide, to, after},
                 {{Message::tr("pull %1 by %2"), "to:whom amount:hexesBack collision?", "pull %1 closer|in? by? %2"},
                  {Message::tr("push %1 by %2"), "to:whom amount:hexes collision?",
                   "push|knock|throw %1 away|back? by? %2 / knock|push back %1 by? %2"},
                  {{}, "to:whom collision?", "push|knock %1 away|back?"},
                  {{}, "amount=-1 to:whom collision?", "pull %1 closer|in?"}})

HEXWRIGHT_EFFECT(Move, "move", Message::tr("Move"),
                 "Puts `self` on the hex `to`, if that is free, whatever lies between", {to, after},
                 {{Message::tr("move to %1"), "to:spot", "teleport|jump|leap|blink to %1"}})

HEXWRIGHT_EFFECT(Swap, "swap", Message::tr("Swap places"), "`self` and that unit trade hexes, and land as if pushed",
                 {to, after},
                 {{Message::tr("swap places with %1"), "to:whom", "swap|trade|switch places|hexes? with %1"}})

HEXWRIGHT_EFFECT(Attack, "attack", Message::tr("Attack"),
                 "`self` attacks that unit for no AP, if it has an attack, and the unit is in range and in sight",
                 {to, after}, {{Message::tr("attack %1"), "to:whom", "attack|strike %1 again|back?"}})

HEXWRIGHT_EFFECT(Cancel, "cancel", Message::tr("Cancel"),
                 "In `attack` or `defend`, the attack does nothing more. In `harm`, there is no damage", {},
                 {{Message::tr("cancel it"), "", "cancel|block|prevent|ignore the|that? attack|damage|it?"}})

HEXWRIGHT_EFFECT(Kill, "kill", Message::tr("Kill"), "Every figure of the unit dies", {to, after},
                 {{Message::tr("die"), "to=self"}, {Message::tr("kill %1"), "to:whom", "destroy %1 / %1 dies"}})

HEXWRIGHT_EFFECT(Summon, "summon", Message::tr("Summon"),
                 "`count` (1) of `card` for the bearer's seat, each on the free hex nearest to `to`. They act from the "
                 "next round",
                 {card, count.from(1), to, after},
                 {{Message::tr("summon %1"), "figures"},
                  {Message::tr("summon %1 at %2"), "figures to:spot", "summon %1 on|near %2"}})

HEXWRIGHT_EFFECT(
    Transform, "transform", Message::tr("Transform"),
    "The unit becomes `card`, at full health, and keeps its age and statuses",
    {card.naming({.offered = {CardKind::Critter, CardKind::Drone, CardKind::Hero, CardKind::Breeder}}), to, after},
    {{Message::tr("become %1"), "card:name", "become a %1 / turn|transform into a %1"},
     {Message::tr("turn %1 into %2"), "to:whom card:name", "turn|transform %1 into a %2 / %1 becomes a %2"}})

HEXWRIGHT_EFFECT(Control, "control", Message::tr("Take control"),
                 "A unit that is no hero joins the bearer's seat, for `rounds` updates, or for good if that is 0",
                 {rounds, to, after},
                 {{Message::tr("take control of %1"), "to:whom lasting?", "gain control of %1 / control %1"}})

HEXWRIGHT_EFFECT(Draw, "draw", Message::tr("Draw a card"), "Plays the top card of the `deck` on that unit",
                 {deck, to, after},
                 {{Message::tr("draw from the deck %1"), "deck:name", "draw a card? from the %1 deck?"},
                  {Message::tr("draw from the deck %1 for %2"), "deck:name to:whom",
                   "draw a card? from the %1 deck? for %2"}})

HEXWRIGHT_EFFECT(Count, "count", Message::tr("Change a counter"),
                 "Adds `amount` (1) to the counter `name`: the game's or, with `whose`, that unit's",
                 {name, amount, whose, after},
                 {{Message::tr("reset %1"), "amount=reset tally", "clear %1"},
                  {Message::tr("subtract %1 from %2"), "amount:negative tally", "remove|take %1 from %2"},
                  {Message::tr("add %1 to %2"), "amount:amount tally", "increase|raise %2 by %1"},
                  {{}, "name:counter", "count %1"}})

HEXWRIGHT_EFFECT(Trait, "trait", Message::tr("Give a trait"),
                 "Only in `always`: gives the `trait`. With `immune`, `card` is the status, or else it is every one",
                 {trait, status.orAny(), to}, {{{}, "to:whom trait"}, {{}, "trait", "%1"}})

#undef HEXWRIGHT_EFFECT
