#pragma once

#include "exchange/formats.h"

namespace hexwright {

ReadScenario readJsonFormat(const QByteArray& bytes, const QString& name);
WrittenScenario writeJsonFormat(const Scenario& scenario, const QString& name);

} // namespace hexwright
