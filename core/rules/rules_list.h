// Every rule set, for whoever defines HEXWRIGHT_RULES(folder) and includes this. The folder is also the namespace,
// in which it defines `GameType gameType()`. The first is the default.

HEXWRIGHT_RULES(arena)
HEXWRIGHT_RULES(territory)
HEXWRIGHT_RULES(circuit)
HEXWRIGHT_RULES(breach)
HEXWRIGHT_RULES(cache)
HEXWRIGHT_RULES(barrage)
HEXWRIGHT_RULES(citadel)
HEXWRIGHT_RULES(frontline)
HEXWRIGHT_RULES(gladius)

#undef HEXWRIGHT_RULES
