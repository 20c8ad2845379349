#pragma once

#include "model/playtest.h"

#include <QString>

namespace hexwright {

/// Every game that any revision has had, as often as one block of them had it. Throws an Error as
/// store/project_file.h says.
/// Of a replay they have only the id.
std::vector<Playtest> pastPlaytests(const QString& path);

} // namespace hexwright
