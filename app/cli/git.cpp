#include "cli/git.h"

#include "base/error.h"

#include <QProcess>

namespace hexwright::cli {
namespace {

bool gitSucceeds(QProcess& git, const QStringList& arguments)
{
    git.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    git.start(QStringLiteral("git"), arguments);
    if (!git.waitForStarted(-1))
        throw Error(Message::tr("git cannot be started; is it installed?"));
    git.waitForFinished(-1);
    return git.exitStatus() == QProcess::NormalExit && git.exitCode() == 0;
}

} // namespace

std::optional<QString> askGit(const QStringList& arguments)
{
    QProcess git;
    if (!gitSucceeds(git, arguments))
        return std::nullopt;
    const QString answer = QString::fromUtf8(git.readAllStandardOutput());
    return answer.endsWith('\n') ? answer.chopped(1) : answer;
}

bool filterThroughGit(const QStringList& arguments, const QString& from, const QString& to)
{
    QProcess git;
    git.setStandardInputFile(from);
    git.setStandardOutputFile(to);
    return gitSucceeds(git, arguments);
}

} // namespace hexwright::cli
