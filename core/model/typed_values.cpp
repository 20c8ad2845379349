#include "model/typed_values.h"

#include "base/error.h"
#include "base/typed_text.h"

namespace hexwright {

TypedUnit unitOfOption(const OptionSpec& option)
{
    const TypedUnit unit = unitNamedIn(option.title.english());
    const bool isShare = unit == TypedUnit::None && option.help.english().find("percent") != std::string::npos;
    return isShare ? TypedUnit::Percent : unit;
}

OptionValue readTypedOption(const OptionSpec& option, std::string_view text)
try {
    if (std::holds_alternative<std::int64_t>(option.defaultValue))
        return std::int64_t{readWhole(text, option.min, option.max, unitOfOption(option))};
    if (std::holds_alternative<bool>(option.defaultValue) || !option.choices.empty())
        return option.parse(withoutOuterBlanks(text));
    if (option.min < option.max && !text.empty())
        return shownDecimal(readDecimal(text, option.min, option.max, unitOfOption(option)));
    return std::string(text);
} catch (const Error& error) {
    throw Error(error.diagnostic().cause, Message::tr("option %1").arg(option.id));
}

Band readBand(std::string_view text, int max, TypedUnit unit)
{
    if (const std::optional<int> about = typedWhole(text, unit); about && *about > 0 && *about <= max) {
        const int tenth = std::max((*about + 4) / 10, 1);
        return {*about - tenth, std::min(*about + tenth, max)};
    }
    const std::optional<std::pair<int, int>> range = typedRange(text, unit);
    if (!range)
        throw Error(
            Message::tr("“%1” is not a whole number from 1 to %2, or a range such as 40-60").arg(text).arg(max));
    if (range->first > range->second)
        throw Error(Message::tr("“%1” is not a rising range; put the smaller number first").arg(text));
    if (range->first < 0 || range->second > max)
        throw Error(Message::tr("“%1” does not stay between 0 and %2").arg(text).arg(max));
    return {range->first, range->second};
}

std::string shownBand(Band band)
{
    return std::to_string(band.least) + "–" + std::to_string(band.most);
}

} // namespace hexwright
