#include "model/option.h"

#include "base/error.h"
#include "base/spelling.h"
#include "base/typed_text.h"

#include <array>
#include <charconv>

namespace hexwright {

std::string optionText(const OptionValue& value)
{
    if (const auto* on = std::get_if<bool>(&value))
        return *on ? "true" : "false";
    if (const auto* whole = std::get_if<std::int64_t>(&value))
        return std::to_string(*whole);
    if (const auto* real = std::get_if<double>(&value)) {
        std::array<char, 32> digits{};
        return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), *real).ptr};
    }
    return std::get<std::string>(value);
}

OptionValue OptionSpec::parse(std::string_view text) const
{
    const auto refuse = [&](const Message& allowed) {
        return Error(Message::tr("“%1” is not %2").arg(text).arg(allowed), Message::tr("option %1").arg(id));
    };
    if (std::holds_alternative<bool>(defaultValue)) {
        if (!sameIgnoringCase(text, "true") && !sameIgnoringCase(text, "false"))
            throw refuse(Message::tr("true or false"));
        return sameIgnoringCase(text, "true");
    }
    if (std::holds_alternative<std::string>(defaultValue)) {
        if (choices.empty())
            return std::string(text);
        for (const std::string_view choice : choices) {
            if (sameIgnoringCase(text, choice))
                return std::string(choice);
        }
        throw refuse(Message::tr("one of %1").arg(joined(choices)));
    }
    const auto number = parseInteger<std::int64_t>(text);
    if (!number || *number < min || *number > max)
        throw refuse(Message::tr("a whole number from %1 to %2").arg(min).arg(max));
    return *number;
}

OptionValue OptionSpec::valueIn(const Options& options) const
{
    const auto set = options.find(id);
    return set == options.end() ? defaultValue : parse(optionText(set->second));
}

int OptionSpec::numberIn(const Options& options) const
{
    return static_cast<int>(std::get<std::int64_t>(valueIn(options)));
}

} // namespace hexwright
