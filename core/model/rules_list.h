// Every rule set, for whoever defines HEXWRIGHT_RULES(Enumerator, folder, title, kind) and includes this.
// The folder of core/rules is also the namespace, and the name in files.

HEXWRIGHT_RULES(Arena, arena, Message::tr("Arena"), Scenario)
HEXWRIGHT_RULES(Territory, territory, Message::tr("Territory"), Scenario)
HEXWRIGHT_RULES(Circuit, circuit, Message::tr("Circuit"), HexBoard)
HEXWRIGHT_RULES(Breach, breach, Message::tr("Breach"), SquareBoard)
HEXWRIGHT_RULES(Cache, cache, Message::tr("Cache"), SquareBoard)
HEXWRIGHT_RULES(Barrage, barrage, Message::tr("Barrage"), SquareBoard)

#undef HEXWRIGHT_RULES
