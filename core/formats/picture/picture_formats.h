#pragma once

#include "formats/format.h"

class QImage;

namespace hexwright {

/// Shared by every format that draws the board.
inline const OptionSpec coordinatesOption{"coordinates", false, Message::tr("Coordinates"),
                                          Message::tr("Write each cell’s coordinates on it")};
inline const OptionSpec rulesViewOption{"rules-view", false, Message::tr("Rules view"),
                                        Message::tr("Draw plain tiles, without art and decoration")};

/// With the scenario's name and the revision as its texts.
QByteArray stampedPng(QImage image, const WriteRequest& request);

} // namespace hexwright
