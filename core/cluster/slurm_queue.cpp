#include "cluster/slurm_queue.h"

#include "base/error.h"

#include <QCryptographicHash>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

namespace hexwright {
namespace {

/// Returns its standard output. No shell sees the arguments.
QString runSlurmProgram(const QString& program, const QStringList& arguments)
{
    // These are a user's filters for their own listings, and would hide jobs.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& name : environment.keys()) {
        if (name.startsWith("SQUEUE_"))
            environment.remove(name);
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(program, arguments);
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        const QString said = QString::fromUtf8(process.readAllStandardError()).simplified();
        const QString ending =
            process.error() == QProcess::UnknownError ? QString::number(process.exitCode()) : process.errorString();
        throw Error(Message::tr("%1 failed: %2")
                        .arg(program.toStdString())
                        .arg((said.isEmpty() ? ending : said).toStdString()));
    }
    return QString::fromUtf8(process.readAllStandardOutput());
}

/// Slurm reads a “%” as a pattern in the whole path, even in the folder that it puts before a relative one.
QString logOption(QString folder, const QString& pattern)
{
    return "--output=" + folder.replace('%', "%%") + "/logs/" + pattern + ".log";
}

/// Where sbatch would send a job: its last option wins over its environment. squeue reads SLURM_CLUSTERS itself.
QString clustersOf(const QStringList& options)
{
    QString clusters = qEnvironmentVariable("SBATCH_CLUSTERS");
    const QRegularExpression option("^(?:-M|--clusters?(?:=|$))(.*)$");
    for (qsizetype index = 0; index < options.size(); ++index) {
        if (const QRegularExpressionMatch found = option.match(options[index]); found.hasMatch())
            clusters = found.captured(1).isEmpty() ? options.value(index + 1) : found.captured(1);
    }
    return clusters;
}

} // namespace

SlurmQueue::SlurmQueue(QString folder, QStringList options)
    : m_folder(std::move(folder)),
      m_name("hexwright-" + QCryptographicHash::hash(m_folder.toUtf8(), QCryptographicHash::Sha256).toHex().left(10)),
      m_options(std::move(options))
{
}

QueuedJobs SlurmQueue::queued()
{
    QStringList arguments{"--noheader", "--all", "--array", "--name=" + m_name + ',' + m_name + "-merge",
                          "--format=%i"};
    if (const QString clusters = clustersOf(m_options); !clusters.isEmpty())
        arguments << "--clusters=" + clusters;
    QueuedJobs jobs;
    QString cluster;
    const QRegularExpression line(R"(^\s*(?:(\d+(?:_(\d+))?)|CLUSTER: (\S+))\s*$)",
                                  QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& found : line.globalMatch(runSlurmProgram("squeue", arguments))) {
        if (found.captured(1).isEmpty()) {
            cluster = found.captured(3);
            continue;
        }
        (found.captured(2).isEmpty() ? jobs.merge : jobs.tasks[found.captured(2).toInt()]) = found.captured(1);
        m_cluster = cluster;
    }
    return jobs;
}

QString SlurmQueue::submitShards(const QString& script, const QString& indexes, std::optional<int> cpus)
{
    QStringList own{"--job-name=" + m_name, "--array=" + indexes, logOption(m_folder, "%a")};
    if (cpus)
        own << "--cpus-per-task=" + QString::number(*cpus);
    return submit(own, script);
}

QString SlurmQueue::submitMerge(const QString& script, const QStringList& afterJobs, std::optional<int> cpus)
{
    QStringList own{"--job-name=" + m_name + "-merge", logOption(m_folder, "merge")};
    if (cpus)
        own << "--cpus-per-task=" + QString::number(*cpus);
    if (!afterJobs.empty())
        own << "--dependency=afterok:" + afterJobs.join(':') << "--kill-on-invalid-dep=yes";
    return submit(own, script);
}

QString SlurmQueue::submit(const QStringList& own, const QString& script)
{
    QStringList arguments = QStringList{"--parsable", "--chdir=" + m_folder} << own << m_options;
    if (!m_cluster.isEmpty() && !clustersOf(m_options).isEmpty())
        arguments << "--clusters=" + m_cluster;
    const QString answer = runSlurmProgram("sbatch", arguments << script);
    // "123", or "123;cluster"
    const auto job = QRegularExpression(R"(^(\d+)(?:;(.*))?$)", QRegularExpression::MultilineOption).match(answer);
    if (!job.hasMatch())
        throw Error(Message::tr("sbatch gave no job number; it said “%1”").arg(answer.simplified().toStdString()));
    m_cluster = job.captured(2);
    return job.captured(1);
}

QStringList checkedSbatchOptions(const QStringList& typed)
{
    const QRegularExpression ours("^(-[adJD]|--(array|dependency|job-name|chdir|wrap)\\b)");
    const QRegularExpression nameAndValue(R"(^(-[\w-]+)\s+(\S.*)$)");
    const Message place = Message::verbatim("--sbatch");
    QStringList options;
    for (const QString& each : typed) {
        const QString option = each.trimmed();
        if (!option.startsWith('-'))
            throw Error(Message::tr("“%1” is not an option, such as --time=2:00:00").arg(option.toStdString()), place);
        if (option.contains(ours))
            throw Error(Message::tr("Hexwright sets “%1” itself").arg(option.toStdString()), place);
        const QRegularExpressionMatch parts = nameAndValue.match(option);
        options << (parts.hasMatch() ? parts.capturedTexts().mid(1) : QStringList(option));
    }
    return options;
}

void requireSlurm()
{
    for (const char* program : {"sbatch", "squeue"}) {
        if (QStandardPaths::findExecutable(program).isEmpty()) {
            throw Error(Message::tr("%1 is not on the PATH; --slurm needs a machine that can submit to a Slurm cluster")
                            .arg(program));
        }
    }
}

} // namespace hexwright
