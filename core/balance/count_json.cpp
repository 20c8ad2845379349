#include "balance/count_json.h"

#include "serial/json_writer.h"

#include <cmath>

namespace hexwright::balance {

std::int64_t readCount(const JsonValue& value, std::int64_t most, std::int64_t least)
{
    const double count = value.real();
    if (count < static_cast<double>(least) || count > static_cast<double>(most) || count != std::floor(count))
        value.fail(Message::tr("this is not a count from %1 to %2").arg(least).arg(most));
    return static_cast<std::int64_t>(count);
}

std::vector<JsonValue> partsOf(const JsonValue& list, std::size_t size)
{
    std::vector<JsonValue> parts;
    for (const JsonValue part : list.items())
        parts.push_back(part);
    if (parts.size() != size)
        list.fail(Message::tr("the length of this list must be %1").arg(static_cast<std::int64_t>(size)));
    return parts;
}

std::vector<std::int64_t> readCounts(const JsonValue& list, std::size_t size, std::int64_t most)
{
    std::vector<std::int64_t> counts;
    for (const JsonValue& part : partsOf(list, size))
        counts.push_back(readCount(part, most));
    return counts;
}

std::string countsJson(const std::vector<std::int64_t>& counts)
{
    return jsonList(counts, [](std::int64_t count) { return std::to_string(count); });
}

} // namespace hexwright::balance
