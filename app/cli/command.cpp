#include "cli/command.h"

#include "model/typed_values.h"

namespace hexwright::cli {

std::span<const std::string> Arguments::all(const CliParameter& parameter) const
{
    const auto found = m_values.find(parameter.names);
    return found == m_values.end() ? std::span<const std::string>() : found->second;
}

std::string Arguments::text(const CliParameter& parameter) const
{
    return has(parameter) ? all(parameter).front() : std::string();
}

QStringList Arguments::paths(const CliParameter& parameter) const
{
    QStringList paths;
    std::ranges::transform(all(parameter), std::back_inserter(paths), QString::fromStdString);
    return paths;
}

std::optional<int> Arguments::integer(const CliParameter& parameter, int min, int max) const
{
    if (!has(parameter))
        return std::nullopt;
    const OptionSpec spec{parameter.names, std::int64_t{0}, {}, {}, min, max};
    return static_cast<int>(std::get<std::int64_t>(readTypedOption(spec, text(parameter))));
}

std::optional<std::uint64_t> Arguments::number(const CliParameter& parameter, std::uint64_t max) const
{
    if (!has(parameter))
        return std::nullopt;
    const std::string typed = text(parameter);
    const auto value = typedLargeNumber(typed);
    if (!value || *value > max) {
        throw Error(Message::tr("“%1” is not a whole number from 0 to %2").arg(typed).arg(std::to_string(max)),
                    Message::verbatim(parameter.names));
    }
    return value;
}

} // namespace hexwright::cli
