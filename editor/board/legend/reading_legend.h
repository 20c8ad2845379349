#pragma once

#include "legend/badge.h"
#include "view/map_reading.h"

namespace hexwright {

/// A few figures, from the least to the most.
QList<Badge> legendOf(const MapReading& reading);

} // namespace hexwright
