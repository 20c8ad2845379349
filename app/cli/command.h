#pragma once

#include "base/error.h"

#include <QStringList>

#include <map>
#include <optional>
#include <span>

namespace hexwright::cli {

enum class ExitStatus { Done = 0, AnswerIsNo = 1, BadInput = 2, Stopped = 130 };

/// An option such as "-o,--output" or, without a dash, a positional argument.
struct CliParameter {
    enum Count { Flag, Optional, Required, Repeated, OneOrMore };

    /// A flag, or a positional argument.
    CliParameter(std::string names, Message help, Count count = Flag)
        : CliParameter(std::move(names), {}, std::move(help), count)
    {
    }
    /// An option with a value.
    CliParameter(std::string names, std::string valueName, Message help, Count count = Optional)
        : names(std::move(names)), valueName(std::move(valueName)), help(std::move(help)), count(count)
    {
    }

    std::string names;
    std::string valueName;
    Message help;
    Count count;
};

/// What was typed for a command's parameters.
class Arguments {
public:
    void set(const CliParameter& parameter, std::vector<std::string> values)
    {
        m_values[parameter.names] = std::move(values);
    }

    [[nodiscard]] bool has(const CliParameter& parameter) const { return !all(parameter).empty(); }
    [[nodiscard]] std::span<const std::string> all(const CliParameter& parameter) const;
    /// Empty if it was not given.
    [[nodiscard]] std::string text(const CliParameter& parameter) const;
    [[nodiscard]] QString path(const CliParameter& parameter) const { return QString::fromStdString(text(parameter)); }
    [[nodiscard]] QStringList paths(const CliParameter& parameter) const;
    /// Throws an Error for anything but a whole number from `min` to `max`.
    [[nodiscard]] std::optional<int> integer(const CliParameter& parameter, int min, int max) const;
    /// Throws an Error for anything but a whole number from 0 to `max`.
    [[nodiscard]] std::optional<std::uint64_t> number(const CliParameter& parameter, std::uint64_t max) const;

private:
    std::map<std::string, std::vector<std::string>> m_values;
};

struct Command {
    std::string name;
    Message help;
    std::string example;
    std::vector<CliParameter> parameters;
    ExitStatus (*run)(const Arguments&) = nullptr;
    bool draws = false; ///< it may write a picture, for which it needs Qt's fonts
};

/// Every command takes it.
inline const CliParameter jsonFlag{"--json", Message::tr("Print one JSON document in place of text")};
inline const CliParameter projectArgument{"PROJECT", Message::tr("A project file (.hexw)"), CliParameter::Required};

/// commands.cpp lists them. Each has a file of its own.
std::vector<Command> allCommands();

} // namespace hexwright::cli
