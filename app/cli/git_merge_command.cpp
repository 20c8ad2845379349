#include "cli/clash_printer.h"
#include "cli/console.h"
#include "cli/git.h"
#include "qtbase/paths.h"
#include "store/git_folder.h"
#include "store/project_copies.h"

#include <QFileInfo>
#include <QTemporaryDir>

#include <filesystem>

namespace hexwright::cli {
namespace {

const CliParameter gitBaseArgument{"BASE", Message::tr("The version that both began from, or an empty file"),
                                   CliParameter::Required};
const CliParameter gitCurrentArgument{"CURRENT", Message::tr("The version that is checked out, which gets the result"),
                                      CliParameter::Required};
const CliParameter gitOtherArgument{"OTHER", Message::tr("The version to merge into it"), CliParameter::Required};
const CliParameter gitNameOption{"--name", "PATH", Message::tr("The project's path in the repository")};
const CliParameter gitBasesFlag{"--bases", Message::tr("The result is only the base of another merge")};

bool isLfsPointer(const QString& path)
{
    const QByteArray start = "version https://git-lfs.github.com/spec/";
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.read(start.size()) == start;
}

/// Git LFS keeps a short text in the repository in place of a project, and that is what git hands over.
QString throughLfs(const QString& filter, const QString& from, const QString& to, const QString& name)
{
    if (!filterThroughGit({"lfs", filter, "--", name}, from, to))
        throw Error(
            Message::tr("the project is kept by Git LFS, and “git lfs %1” has failed").arg(filter.toStdString()));
    return to;
}

/// In a rebase, and when a stash comes back, what git calls the other side is the designer's own work.
bool otherSideIsMine(const QString& other, const QString& name)
{
    const QString folder = gitFolderOf(other);
    if (folder.isEmpty() || gitIsRebasing(folder))
        return !folder.isEmpty();
    const std::optional<QString> blob = askGit({"hash-object", "--no-filters", "--", other});
    return blob && std::ranges::any_of(std::array{"refs/stash:", "MERGE_AUTOSTASH:"}, [&](const char* stash) {
               return askGit({"rev-parse", "--quiet", "--verify", stash + name}) == blob;
           });
}

/// Works on a copy, so that whatever fails leaves the current version as it is, and no backup beside it.
CopyMerge mergeVersionsOfGit(const Arguments& arguments, const QString& name)
{
    const QString current = arguments.path(gitCurrentArgument);
    const QString other = arguments.path(gitOtherArgument);
    const QTemporaryDir folder(QFileInfo(current).absolutePath() + "/.hexwright-XXXXXX");
    const auto content = [&](const QString& path, const QString& as) {
        return isLfsPointer(path) ? throughLfs("smudge", path, folder.filePath(as), name) : path;
    };
    QString result = folder.filePath("result");
    if (QFile source(content(current, "current")); !folder.isValid() || !source.copy(result))
        throw cannotWrite(name, folder.isValid() ? source.errorString() : folder.errorString());
    const GitMerge git{content(arguments.path(gitBaseArgument), "base"), content(other, "other"),
                       otherSideIsMine(other, name), arguments.has(gitBasesFlag)};
    CopyMerge merge;
    try {
        merge = mergeForGit(result, git);
    } catch (const Error& error) {
        const bool inOther = error.diagnostic().file == git.other.toStdString();
        throw Error(
            Message::tr("%1. Nothing is merged, so committing the file as it is would drop the other side's work")
                .arg(error.diagnostic().cause),
            inOther ? Message::tr("the version to merge") : Message::tr("the version that is checked out"));
    }
    if (isLfsPointer(current) || isLfsPointer(other))
        result = throughLfs("clean", result, folder.filePath("pointer"), name);
    std::filesystem::rename(QFile(result).filesystemFileName(), QFile(current).filesystemFileName());
    return merge;
}

ExitStatus runGitMerge(const Arguments& arguments)
{
    const QString name = arguments.path(arguments.has(gitNameOption) ? gitNameOption : gitCurrentArgument);
    const CopyMerge merge = namingFile(name, [&] { return mergeVersionsOfGit(arguments, name); });
    if (arguments.has(gitBasesFlag))
        return ExitStatus::Done;
    printNotices(merge.notices, name);
    if (arguments.has(jsonFlag))
        printJson(JsonLine().raw("clashes", clashTitlesJson(merge.clashes)));
    else
        printNewClashes(name, merge.clashes);
    return merge.clashes.empty() ? ExitStatus::Done : ExitStatus::AnswerIsNo;
}

} // namespace

Command gitMergeCommand()
{
    return {"git-merge",
            Message::tr("Merge two versions of a project, as git asks after git-setup"),
            "base.hexw game.hexw other.hexw",
            {gitBaseArgument, gitCurrentArgument, gitOtherArgument, gitNameOption, gitBasesFlag},
            runGitMerge};
}

} // namespace hexwright::cli
