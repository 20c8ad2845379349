#pragma once

#include "rules/territory/definition.h"

namespace hexwright::territory {

Message narrate(const Settings& settings, const Event& event);

/// How an order is offered to a person.
Message orderTitle(const Action& order);

} // namespace hexwright::territory
