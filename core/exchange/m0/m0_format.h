#pragma once

#include "exchange/formats.h"

namespace hexwright {

/// A map as rows of letters. The column is q and the row is r.
namespace m0 {
constexpr char gap = '0';
constexpr char tile = 'x';
constexpr char start = 'S';
} // namespace m0

ReadScenario readM0Format(const QByteArray& bytes, const QString& name);
WrittenScenario writeM0Format(const Scenario& scenario, const QString& name);

} // namespace hexwright
