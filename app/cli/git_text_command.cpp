#include "cli/console.h"
#include "qtbase/paths.h"
#include "store/project_text.h"

#include <QCryptographicHash>

namespace hexwright::cli {
namespace {

ExitStatus runGitText(const Arguments& arguments)
{
    const QString path = arguments.path(projectArgument);
    try {
        const std::string text = textOfProjectFile(path);
        printJson(arguments.has(jsonFlag) ? JsonLine().add("text", text).json() + '\n' : text);
    } catch (const Error& error) {
        // If this failed, so would a whole "git log -p" for one damaged version.
        QFile file(path);
        namingFile(path, [&] { openForReading(file); });
        QCryptographicHash hash(QCryptographicHash::Sha256);
        hash.addData(&file);
        const Message text = Message::tr("this version cannot be read: %1. Its SHA-256 is %2")
                                 .arg(error.diagnostic().cause)
                                 .arg(hash.result().toHex().toStdString());
        printAnswer(arguments, JsonLine().add("text", text.english()), {text});
    }
    return ExitStatus::Done;
}

} // namespace

Command gitTextCommand()
{
    return {"git-text",
            Message::tr("Print a project as the lines that git compares"),
            "game.hexw",
            {projectArgument},
            runGitText};
}

} // namespace hexwright::cli
