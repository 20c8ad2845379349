#pragma once

#include "model/asset.h"

#include <QString>

namespace hexwright {

/// A picture, and where it was read from.
struct PictureFile {
    QString path;
    Asset content;
};

} // namespace hexwright
