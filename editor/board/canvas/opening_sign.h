#pragma once

#include "grid/cell.h"

#include <QColor>
#include <QString>

namespace hexwright {

/// What the solver says of a first move.
struct OpeningSign {
    Cell from; ///< `at`, for no arrow
    Cell at;
    QString label;
    QColor color;
    bool strong = false;  ///< it should catch the eye
    bool crowded = false; ///< other arrows may end on its cell, so it keeps to the tip of its own

    bool operator==(const OpeningSign&) const = default;
};

} // namespace hexwright
