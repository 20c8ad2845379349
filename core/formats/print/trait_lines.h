#pragma once

#include "model/scenario.h"

#include <QStringList>

namespace hexwright {

/// For players at a table: what each trait means that the scenario's abilities give. A card has room only for its word.
QStringList traitLines(const Scenario& scenario);

} // namespace hexwright
