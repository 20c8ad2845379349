#pragma once

#include "formats/format.h"

namespace hexwright {

/// A map as rows of letters. The column is q and the row is r.
namespace m0 {
constexpr char gap = '0';
constexpr char tile = 'x';
constexpr char start = 'S';
} // namespace m0

ReadScenario readM0Format(const ReadRequest& request);
WrittenScenario writeM0Format(const WriteRequest& request);

inline Format m0Format()
{
    return {"m0", Message::tr("M0 text map"), {"txt"}, readM0Format, writeM0Format};
}

} // namespace hexwright
