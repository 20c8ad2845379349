#include "cli/console.h"
#include "cli/git.h"
#include "files/files.h"
#include "qtbase/paths.h"
#include "qtbase/shell_word.h"

#include <QCoreApplication>
#include <QDir>

namespace hexwright::cli {
namespace {

/// Adds the file to `changed` if it lacks any of the lines, which then go at its end.
void addMissingLines(const QString& path, const QByteArrayList& lines, std::vector<NamedBytes>& changed)
{
    QByteArray bytes = QFileInfo::exists(path) ? readFile(path) : QByteArray();
    const QByteArray lineEnd = bytes.contains("\r\n") ? "\r\n" : "\n";
    QByteArrayList missing = lines;
    for (const QByteArray& line : bytes.split('\n'))
        missing.removeAll(line.trimmed());
    if (missing.empty())
        return;
    if (!bytes.isEmpty() && !bytes.endsWith('\n'))
        bytes += lineEnd;
    changed.push_back({path, bytes + missing.join(lineEnd) + lineEnd});
}

void configureGit()
{
    const QString program = shellWord(QCoreApplication::applicationFilePath());
    // Git quotes %P itself.
    const QString merge = QString(program).replace('%', "%%") + " git-merge %O %A %B --name=%P";
    const std::map<QString, QString> settings{
        {"diff.hexwright.textconv", program + " git-text --"},
        {"diff.hexwright.xfuncname", "^$"}, // each line says where it belongs
        {"merge.hexwright.name", "Hexwright projects"},
        {"merge.hexwright.driver", merge},
        {"merge.hexwright.recursive", "hexwright-bases"},
        {"merge.hexwright-bases.driver", merge + " --bases"},
    };
    for (const auto& [key, value] : settings) {
        if (!askGit({"config", "--local", "--replace-all", key, value}))
            throw Error(Message::tr("git could not store its setting %1").arg(key.toStdString()));
    }
}

ExitStatus runGitSetup(const Arguments& arguments)
{
    const std::optional<QString> top = askGit({"rev-parse", "--show-toplevel"});
    const std::optional<QString> own = top ? askGit({"rev-parse", "--git-path", "info/attributes"}) : std::nullopt;
    if (!top || !own)
        throw Error(Message::tr("this folder is in no git repository; “git init” makes one"));

    std::vector<NamedBytes> files;
    // What is committed is safe without Hexwright. This clone's own attributes outrank it, on every branch.
    addMissingLines(*top + "/.gitattributes",
                    {"# After cloning, run \"hexwright git-setup\" to compare and merge these.", "*.hexw binary"},
                    files);
    addMissingLines(*top + "/.gitignore", {"*.hexw-journal", "*.v[0-9]*-backup*.hexw", ".hexwright-*"}, files);
    QStringList toCommit;
    for (const NamedBytes& file : files)
        toCommit << QDir::current().relativeFilePath(file.name);
    addMissingLines(*own, {"*.hexw -text diff=hexwright merge=hexwright"}, files);
    QDir().mkpath(QFileInfo(*own).absolutePath());
    configureGit();
    writeFiles(files);

    std::vector<Message> said{
        Message::tr("In %1, git now shows a project's changes as text, and merges them with Hexwright.")
            .arg(top->toStdString())};
    if (!toCommit.empty()) {
        said.push_back(Message::tr("Lines for projects were added to these files, which you should commit: %1")
                           .arg(toCommit.join(' ').toStdString()));
    }
    said.push_back(Message::tr("Each teammate runs “hexwright git-setup” once after cloning, and again if Hexwright "
                               "moves to another folder."));
    const auto json = [](const QString& file) { return jsonText(file.toStdString()); };
    printAnswer(arguments, JsonLine().add("repository", top->toStdString()).raw("changed", jsonList(toCommit, json)),
                said);
    return ExitStatus::Done;
}

} // namespace

Command gitSetupCommand()
{
    return {"git-setup", Message::tr("Make this git repository compare and merge projects"), "", {}, runGitSetup};
}

} // namespace hexwright::cli
