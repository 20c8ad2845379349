#pragma once

#include "host/host.h"

namespace hexwright::cli {

/// Keeps a hosted game as a playtest of the project or, for any other file, as a replay beside it, and says where.
Host::Deliver deliveryFor(const QString& source);

} // namespace hexwright::cli
