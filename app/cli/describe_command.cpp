#include "base/spelling.h"
#include "cli/console.h"
#include "cli/shell_help.h"
#include "serial/json_writer.h"

namespace hexwright::cli {
namespace {

const CliParameter formArgument{"FORM", Message::tr("man, bash or zsh"), CliParameter::Required};

QString descriptionAs(const std::string& form)
{
    const std::vector<Command> commands = allCommands();
    if (sameIgnoringCase(form, "man"))
        return manPage(commands);
    if (sameIgnoringCase(form, "bash"))
        return bashCompletion(commands);
    if (sameIgnoringCase(form, "zsh"))
        return zshCompletion(commands);
    throw Error(Message::tr("there is no form “%1”; the forms are man, bash and zsh").arg(form));
}

ExitStatus runDescribe(const Arguments& arguments)
{
    const QString text = descriptionAs(arguments.text(formArgument));
    if (arguments.has(jsonFlag)) {
        printJson(JsonLine().add("text", text.toStdString()));
        return ExitStatus::Done;
    }
    for (const QString& line : text.split(u'\n'))
        printLine(line);
    return ExitStatus::Done;
}

} // namespace

Command describeCommand()
{
    return {"describe",
            Message::tr("Print the man page, or the completions for a shell"),
            "bash",
            {formArgument},
            runDescribe};
}

} // namespace hexwright::cli
