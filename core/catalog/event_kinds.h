#pragma once

#include "model/rules.h"
#include "sim/event_table.h"

namespace hexwright {

/// The events that results and saved checks may name, in the order of those files: each id once, as the first rule set
/// to have it declares it, and last those of every game.
std::span<const EventKind> allEventKinds();
/// In any letter case. Null for an id that no rule set has.
const EventKind* eventKindNamed(std::string_view id);
/// In the words of these rules, if they have such an event.
Message eventTitle(std::string_view id, Rules rules);

} // namespace hexwright
