#include "base/spelling.h"
#include "cli/command.h"
#include "cli/console.h"
#include "qtbase/text.h"

#include <CLI/CLI.hpp>
#include <QCoreApplication>

namespace hexwright::cli {
namespace {

std::vector<Command> allCommands()
{
    std::vector commands{newCommand(),      listCommand(),     importCommand(), exportCommand(),
                         validateCommand(), simulateCommand(), replayCommand(), resizeCommand(),
                         historyCommand(),  diffCommand(),     restoreCommand()};
    for (Command& command : commands)
        command.parameters.push_back(jsonFlag);
    return commands;
}

std::string helpText(const Message& message)
{
    return translated(message).toStdString();
}

void declare(CLI::App& program, const Command& command)
{
    CLI::App* parser =
        program.add_subcommand(command.name, helpText(command.help))->group(helpText(Message::tr("Commands")));
    parser->footer(helpText(Message::tr("Example: hexwright %1 %2").arg(command.name).arg(command.example)));
    for (const Parameter& parameter : command.parameters) {
        if (parameter.count == Parameter::Flag) {
            parser->add_flag(parameter.names)->description(helpText(parameter.help))->disable_flag_override();
            continue;
        }
        CLI::Option* option = parser->add_option(parameter.names)->description(helpText(parameter.help));
        option->required(parameter.count == Parameter::Required || parameter.count == Parameter::OneOrMore);
        if (!parameter.valueName.empty())
            option->option_text(parameter.valueName);
        if (parameter.count == Parameter::Repeated)
            option->take_all();
        if (parameter.count == Parameter::OneOrMore)
            option->expected(1, -1)->allow_extra_args();
    }
}

ExitStatus runParsed(const CLI::App& parser, const Command& command)
{
    Arguments arguments;
    for (const Parameter& parameter : command.parameters)
        arguments.set(parameter, parser.get_option(parameter.names.substr(0, parameter.names.find(',')))->results());
    return command.run(arguments);
}

Error usageError(const CLI::App& program, const CLI::ParseError& error, const std::vector<Command>& commands)
{
    if (const std::vector<CLI::App*> chosen = program.get_subcommands(); !chosen.empty())
        return Error(Message::tr("%1; see “hexwright %2 --help”").arg(error.what()).arg(chosen.front()->get_name()));
    std::vector<std::string_view> names(commands.size());
    std::ranges::transform(commands, names.begin(), &Command::name);
    if (program.remaining().empty())
        return Error(Message::tr("a command is needed: %1; see “hexwright --help”").arg(joined(names)));
    return Error(Message::tr("there is no command “%1”; the commands are %2")
                     .arg(program.remaining().front())
                     .arg(joined(names)));
}

ExitStatus run(const QStringList& typed)
{
    CLI::App program(helpText(Message::tr("Keeps, checks and plays the scenarios of a hex tabletop game.")),
                     "hexwright");
    program.set_version_flag("--version", "hexwright " HEXWRIGHT_VERSION);
    program.footer(helpText(Message::tr("Exit status: 0 done; 1 a check found an error, or a replay diverged; 2 bad "
                                        "usage or input, with nothing written.")));
    program.get_formatter()->label("SUBCOMMAND", "COMMAND");
    program.require_subcommand(1);
    const std::vector<Command> commands = allCommands();
    for (const Command& command : commands)
        declare(program, command);

    std::vector<std::string> lastFirst;
    for (qsizetype i = typed.size() - 1; i > 0; --i)
        lastFirst.push_back(typed[i].toStdString());
    try {
        program.parse(lastFirst);
    } catch (const CLI::Success& helpOrVersion) {
        program.exit(helpOrVersion);
        return ExitStatus::Done;
    } catch (const CLI::ParseError& error) {
        throw usageError(program, error, commands);
    }
    const CLI::App& chosen = *program.get_subcommands().front();
    return runParsed(chosen, *std::ranges::find(commands, chosen.get_name(), &Command::name));
}

} // namespace
} // namespace hexwright::cli

int main(int argc, char** argv)
{
    using namespace hexwright;
    try {
        const QCoreApplication application(argc, argv);
        const cli::ExitStatus status = cli::run(QCoreApplication::arguments());
        cli::flushOutput();
        return static_cast<int>(status);
    } catch (const Error& error) {
        cli::printError(error.message());
    } catch (const std::bad_alloc&) {
        cli::printError(Message::tr("there is not enough memory"));
    } catch (const std::exception& error) {
        cli::printError(Message::verbatim(error.what()));
    }
    return static_cast<int>(cli::ExitStatus::BadInput);
}
