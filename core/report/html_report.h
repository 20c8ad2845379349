#pragma once

#include "view/report.h"

#include <QByteArray>

namespace hexwright {

/// One page in the user's language, which needs no other file and runs no script. Needs a QGuiApplication.
QByteArray htmlReport(const Report& report);

} // namespace hexwright
