#pragma once

#include "formats/tabletop/saved_object.h"

#include <QSizeF>

namespace hexwright {

/// Puts the board in the middle of the table, its pieces on it, and bags of the other tokens behind it.
/// Returns the board's size.
QSizeF addBoardAndTokens(SavedObject& saved, const WriteRequest& request, Notices& notices);

} // namespace hexwright
