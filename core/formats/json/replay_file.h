#pragma once

#include "serial/game_json.h"

#include <QString>

namespace hexwright {

// These throw an Error that names the file, the place and the cause.

Replay readReplayFile(const QString& path, Notices& notices);

/// A failure leaves an earlier file whole.
void writeReplayFile(const Replay& replay, const QString& path);

} // namespace hexwright
