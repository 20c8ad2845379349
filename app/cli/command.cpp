#include "cli/command.h"

#include "base/typed_text.h"

namespace hexwright::cli {

void Arguments::set(const Parameter& parameter, std::vector<std::string> values)
{
    m_values[parameter.names] = std::move(values);
}

std::span<const std::string> Arguments::all(const Parameter& parameter) const
{
    const auto found = m_values.find(parameter.names);
    return found == m_values.end() ? std::span<const std::string>() : found->second;
}

std::string Arguments::text(const Parameter& parameter) const
{
    return has(parameter) ? all(parameter).front() : std::string();
}

std::optional<std::uint64_t> Arguments::number(const Parameter& parameter, std::uint64_t max) const
{
    if (!has(parameter))
        return std::nullopt;
    const std::string typed = text(parameter);
    const auto value = parseInteger<std::uint64_t>(typed);
    if (!value || *value > max) {
        throw Error(Message::tr("“%1” is not a whole number from 0 to %2").arg(typed).arg(std::to_string(max)),
                    Message::verbatim(parameter.names));
    }
    return value;
}

} // namespace hexwright::cli
