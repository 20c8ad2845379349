#include "cli/command.h"

#include <charconv>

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
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(typed.data(), typed.data() + typed.size(), value);
    if (error != std::errc{} || end != typed.data() + typed.size() || value > max) {
        throw Error(Message::tr("“%1” is not a whole number from 0 to %2").arg(typed).arg(std::to_string(max)),
                    Message::verbatim(parameter.names));
    }
    return value;
}

} // namespace hexwright::cli
