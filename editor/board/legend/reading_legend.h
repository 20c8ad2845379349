#pragma once

#include "view/map_reading.h"

#include <QVariantList>

namespace hexwright {

/// For OverlayLegend.qml: maps with a `figure`, its `tint` and its `ink`.
QVariantList legendOf(const MapReading& reading);

} // namespace hexwright
