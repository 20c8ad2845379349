#pragma once

#include "rules/arena/definition.h"
#include "sim/event.h"

namespace hexwright::arena {

const std::string& cardTitle(const Definition& definition, int card);

/// "the Spider", "the Spider swarm of 3", "seat 1's Stalker egg"
Message actorName(const Definition& definition, const Actor& actor);

} // namespace hexwright::arena
