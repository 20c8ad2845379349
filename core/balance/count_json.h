#pragma once

#include "serial/json_value.h"

namespace hexwright::balance {

/// Doubles hold whole numbers exactly up to here, and sums of shards cannot overflow.
constexpr std::int64_t mostCount = std::int64_t{1} << 46;

// Each reader throws an Error that names the place.

std::int64_t readCount(const JsonValue& value, std::int64_t most = mostCount, std::int64_t least = 0);
/// The items of a list of just this size.
std::vector<JsonValue> partsOf(const JsonValue& list, std::size_t size);
std::vector<std::int64_t> readCounts(const JsonValue& list, std::size_t size, std::int64_t most);

std::string countsJson(const std::vector<std::int64_t>& counts);

} // namespace hexwright::balance
