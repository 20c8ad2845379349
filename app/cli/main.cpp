#include "base/progress.h"
#include "base/spelling.h"
#include "cli/command.h"
#include "cli/console.h"
#include "cli/shell_help.h"
#include "playlog/kept_figures.h"
#include "qtbase/text.h"
#include "qtbase/translations.h"

#include <CLI/CLI.hpp>
#include <QGuiApplication>
#include <QLoggingCategory>

namespace hexwright::cli {
namespace {

std::string helpText(const Message& message)
{
    return translated(message).toStdString();
}

/// Replaces CLI11's own English. Commands inherit it from the program.
void translateHelp(CLI::App& program)
{
    const std::string options = helpText(Message::tr("Options"));
    program.option_defaults()->group(options);
    program.set_help_flag("-h,--help", helpText(Message::tr("Print this help and exit")))->group(options);
    program.set_version_flag("--version", "hexwright " HEXWRIGHT_VERSION,
                             helpText(Message::tr("Print the version and exit")));
    CLI::FormatterBase& formatter = *program.get_formatter();
    formatter.label("Usage", helpText(Message::tr("Usage")));
    formatter.label("Positionals", helpText(Message::tr("Arguments")));
    formatter.label("OPTIONS", helpText(Message::tr("OPTIONS")));
    formatter.label("REQUIRED", helpText(Message::tr("REQUIRED")));
    formatter.label("SUBCOMMAND", helpText(Message::tr("COMMAND")));
}

/// CLI11 words its errors in English, so they are told anew from what it has parsed.
Message misuseOf(const CLI::App& command, const CLI::ParseError& error)
{
    if (const std::vector<std::string> extra = command.get_parent()->remaining(true); !extra.empty())
        return Message::tr("“%1” was not expected").arg(extra.front());
    for (const CLI::Option* option : command.get_options()) {
        if (dynamic_cast<const CLI::RequiredError*>(&error) != nullptr && option->get_required() && option->empty())
            return Message::tr("%1 is required").arg(option->get_name());
        if (!std::string_view(error.what()).starts_with(option->get_name() + ':'))
            continue;
        return (option->count() > 1 ? Message::tr("%1 can be given only once") : Message::tr("%1 needs a value"))
            .arg(option->get_name());
    }
    return Message::verbatim(error.what());
}

void declare(CLI::App& program, const Command& command)
{
    CLI::App* parser =
        program.add_subcommand(command.name, helpText(command.help))->group(helpText(Message::tr("Commands")));
    parser->get_help_ptr()->group(program.get_help_ptr()->get_group());
    parser->footer(helpText(Message::tr("Example: hexwright %1 %2").arg(command.name).arg(command.example)));
    for (const CliParameter& parameter : command.parameters) {
        if (parameter.count == CliParameter::Flag) {
            parser->add_flag(parameter.names)->description(helpText(parameter.help))->disable_flag_override();
            continue;
        }
        CLI::Option* option = parser->add_option(parameter.names)->description(helpText(parameter.help));
        option->required(parameter.count == CliParameter::Required || parameter.count == CliParameter::OneOrMore);
        if (!parameter.valueName.empty())
            option->option_text(parameter.valueName);
        if (parameter.count == CliParameter::Repeated)
            option->take_all();
        if (parameter.count == CliParameter::OneOrMore)
            option->expected(1, -1)->allow_extra_args();
    }
}

ExitStatus runParsed(const CLI::App& parser, const Command& command)
{
    Arguments arguments;
    for (const CliParameter& parameter : command.parameters)
        arguments.set(parameter, parser.get_option(parameter.names.substr(0, parameter.names.find(',')))->results());
    const KeptFigures figures(QStringLiteral("figures"));
    return command.run(arguments);
}

Error usageError(const CLI::App& program, const CLI::ParseError& error, const std::vector<Command>& commands)
{
    if (const std::vector<CLI::App*> chosen = program.get_subcommands(); !chosen.empty())
        return Error(Message::tr("%1; see “hexwright %2 --help”")
                         .arg(misuseOf(*chosen.front(), error))
                         .arg(chosen.front()->get_name()));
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
    CLI::App program(helpText(programSummary()), "hexwright");
    translateHelp(program);
    program.footer(helpText(exitStatusHelp()));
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

/// Fonts take a moment to set up, and need a platform, so only a command that draws gets them.
std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv)
{
    const auto draws = [&](const Command& command) { return command.draws && argc > 1 && command.name == argv[1]; };
    if (std::ranges::none_of(allCommands(), draws))
        return std::make_unique<QCoreApplication>(argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    // Qt looks for a desktop all the same, and complains where there is none.
    QLoggingCategory::setFilterRules(QStringLiteral("default.warning=false"));
    auto application = std::make_unique<QGuiApplication>(argc, argv);
    QLoggingCategory::setFilterRules({});
    return application;
}

} // namespace
} // namespace hexwright::cli

int main(int argc, char** argv)
{
    using namespace hexwright;
    const auto application = cli::makeApplication(argc, argv);
    const Translations systemLanguage;
    try {
        const cli::ExitStatus status = cli::run(QCoreApplication::arguments());
        cli::flushOutput();
        return static_cast<int>(status);
    } catch (const Error& error) {
        cli::printError(error.message());
    } catch (const Cancelled&) {
        cli::printError(Message::tr("stopped, so nothing was written"));
        return static_cast<int>(cli::ExitStatus::Stopped);
    } catch (const std::bad_alloc&) {
        cli::printError(Message::tr("there is not enough memory"));
    } catch (const std::exception& error) {
        cli::printError(Message::verbatim(error.what()));
    }
    return static_cast<int>(cli::ExitStatus::BadInput);
}
