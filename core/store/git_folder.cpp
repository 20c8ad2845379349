#include "store/git_folder.h"

#include "qtbase/shell_word.h"

#include <QDir>
#include <QFileInfo>

namespace hexwright {
namespace {

QString firstLineOfFile(const QString& path)
{
    constexpr qint64 longest = 8192;
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly)
               ? QString::fromUtf8(file.readLine(longest)).trimmed()
               : QString();
}

} // namespace

QString gitFolderOf(const QString& path)
{
    const QString pointer = QStringLiteral("gitdir: "); // of a linked work tree or a submodule
    const QFileInfo file(path);
    QDir folder(QFileInfo(file.exists() ? file.canonicalFilePath() : path).absolutePath());
    for (bool further = true; further; further = !folder.isRoot() && folder.cdUp()) {
        const QString line = firstLineOfFile(folder.filePath(".git"));
        QString found = folder.filePath(line.startsWith(pointer) ? line.mid(pointer.size()) : ".git");
        if (QFileInfo::exists(found + "/HEAD"))
            return found;
    }
    return {};
}

QString gitBranchOf(const QString& path)
{
    constexpr qsizetype shortId = 7;
    const QString folder = gitFolderOf(path);
    const QString head = folder.isEmpty() ? QString() : firstLineOfFile(folder + "/HEAD");
    return head.startsWith("ref: ") ? head.section('/', 2) : head.left(shortId);
}

bool gitIsRebasing(const QString& gitFolder)
{
    return QFileInfo::exists(gitFolder + "/rebase-merge") || QFileInfo::exists(gitFolder + "/rebase-apply/rebasing");
}

QStringList gitCommandsAfterSettling(const QString& path, const QString& folder)
{
    const QString git = gitFolderOf(path);
    if (git.isEmpty())
        return {};
    const QString name = QDir(folder).relativeFilePath(QFileInfo(path).absoluteFilePath());
    const QString add = "git add " + shellWord(name.startsWith('-') || name.startsWith(':') ? "./" + name : name);
    if (gitIsRebasing(git))
        return {add, "git rebase --continue"};
    for (const auto& [state, command] :
         {std::pair("/MERGE_HEAD", "git commit"), std::pair("/CHERRY_PICK_HEAD", "git cherry-pick --continue"),
          std::pair("/REVERT_HEAD", "git revert --continue"), std::pair("/rebase-apply", "git am --continue"),
          std::pair("/SQUASH_MSG", "git commit")}) {
        if (QFileInfo::exists(git + state))
            return {add, command};
    }
    return {add};
}

} // namespace hexwright
