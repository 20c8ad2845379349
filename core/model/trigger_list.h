// Every kind of trigger, as effect_list.h has the effects. The first parameter has the kind's id, and in a file's
// `when` it tells the kind; a kind without one is `true` there. What meets each is in rules/arena/engine/triggers.cpp.

HEXWRIGHT_TRIGGER(Round, "round", Message::tr("A round begins"),
                  "That round's event phase begins. With `repeat`, also in each multiple of it", {round},
                  {{Message::tr("Round %1 begins"), "round:number"}})

HEXWRIGHT_TRIGGER(Area, "area", Message::tr("An area is entered"),
                  "A hero enters the area from outside. With `repeat`, each time", {area},
                  {{Message::tr("A hero enters %1"), "area:name"}})

HEXWRIGHT_TRIGGER(Destroyed, "destroyed", Message::tr("A piece falls"),
                  "The breeder or unit of that name falls. With `repeat`, each time", {destroyed},
                  {{Message::tr("%1 falls"), "destroyed:name"}})

HEXWRIGHT_TRIGGER(Kills, "kills", Message::tr("Enough are killed"),
                  "So many figures of `card` have died, by any cause. With `repeat`, also at each multiple",
                  {kills, card.orAny()},
                  {{Message::tr("%1 is killed"), "card:name kills=1"},
                   {Message::tr("%2 × %1 are killed"), "card:name kills:number"},
                   {Message::tr("A figure is killed"), "kills=1"},
                   {Message::tr("%1 figures are killed"), "kills:number"}})

HEXWRIGHT_TRIGGER(Counter, "counter", Message::tr("A counter is reached"),
                  "The game's counter of that name is `atLeast` so much. With `repeat`, again once it has been less",
                  {counter, atLeast}, {{Message::tr("The counter %1 reaches %2"), "counter:name atLeast:number"}})

HEXWRIGHT_TRIGGER(Cleared, "cleared", Message::tr("The map is cleared"),
                  "No wave is still to come, and no wild unit or breeder is left. With `repeat`, again once there "
                  "has been one",
                  {}, {{Message::tr("The map is cleared"), ""}})

#undef HEXWRIGHT_TRIGGER
