#include "balance/pace.h"

#include "model/limits.h"

#include <algorithm>
#include <charconv>

namespace hexwright::balance {

Pace readPace(std::string_view minutes, const Message& place)
{
    std::string digits(minutes);
    std::ranges::replace(digits, ',', '.');
    std::erase(digits, ' ');
    double value = 0;
    const char* const end = digits.data() + digits.size();
    if (std::from_chars(digits.data(), end, value).ptr != end || !(value > 0 && value <= limits::number))
        throw Error(Message::tr("“%1” is not a number of minutes above 0").arg(minutes), place);
    return {{value, value, value}};
}

} // namespace hexwright::balance
