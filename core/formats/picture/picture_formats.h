#pragma once

#include "formats/format.h"

class QImage;

namespace hexwright {

Format pngFormat();
Format svgFormat();

/// Shared by every format that draws the board.
const OptionSpec& coordinatesOption();

/// With the scenario's name and the revision as its texts.
QByteArray stampedPng(QImage image, const WriteRequest& request);

} // namespace hexwright
