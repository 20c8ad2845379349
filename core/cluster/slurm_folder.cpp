#include "cluster/slurm_folder.h"

#include "balance/merge.h"
#include "files/files.h"
#include "qtbase/shell_word.h"
#include "report/sweep_forms.h"
#include "sim/editions.h"

#include <QCoreApplication>

namespace hexwright {
namespace {

constexpr int usualShards = 16;

} // namespace

SlurmFolder::SlurmFolder(const QString& path, const balance::PacedResult& run, std::optional<int> shards,
                         Notices& notices)
    : m_folder(QDir(path).absolutePath()), m_lock(m_folder.filePath(".lock"))
{
    const auto refusal = [&](Message cause) { return Error(std::move(cause), {}, path.toStdString()); };
    if (m_folder.path().contains('\\'))
        throw refusal(Message::tr("Slurm cannot write its logs to a folder with a backslash in its path"));
    const QString runPath = m_folder.filePath("run.json");
    if (!QFileInfo::exists(runPath) && m_folder.exists() && !m_folder.isEmpty())
        throw refusal(Message::tr("this folder holds other files; give --slurm a new or an empty one"));
    // Two commands at once would both submit what is missing.
    m_lock.setStaleLockTime(std::chrono::hours(1));
    if (!m_folder.mkpath(".") || !m_lock.tryLock()) {
        throw refusal(m_lock.error() == QLockFile::LockFailedError
                          ? Message::tr("another command is submitting from this folder")
                          : Message::tr("no folder can be written there"));
    }
    if (QFileInfo::exists(runPath)) {
        m_run = readResultFile(runPath);
        if (const auto remark = editionRemark(scenarioOf(m_run.result).rules, planOf(m_run.result).edition))
            throw refusal(Message::tr("the run in this folder cannot go on; give --slurm another. %1").arg(*remark));
        checkSameRun(run.result, shards);
        if (scenarioOf(run.result).targets != scenarioOf(m_run.result).targets)
            notices.push_back({Message::tr("the run keeps the targets that it began with"), {}, path.toStdString()});
    } else {
        const Progress noGames;
        std::ignore = noGames.cancel();
        const auto usual = static_cast<int>(std::min<std::int64_t>(usualShards, planOf(run.result).games));
        m_run = {playAgain(run.result, 1, noGames, {0, shards.value_or(std::max(usual, 1))}), run.pace};
        writeFiles(
            std::array{NamedBytes{runPath, QByteArray::fromStdString(writeResultJson(m_run.result, m_run.pace))}});
    }
    if (!m_folder.mkpath("shards") || !m_folder.mkpath("logs"))
        throw refusal(Message::tr("no folder can be written there"));
}

void SlurmFolder::checkSameRun(const balance::AnyResult& run, std::optional<int> shards) const
{
    std::optional<Message> difference = whyOfAnotherRun(m_run.result, run);
    if (!difference && shards && *shards != this->shards())
        difference = Message::tr("its number of shards is %1, not %2").arg(this->shards()).arg(*shards);
    if (difference) {
        throw Error(Message::tr("this folder holds another run: %1. Give another folder, or finish that run with "
                                "“hexwright rerun DIR/run.json --slurm DIR”")
                        .arg(*difference),
                    {}, m_folder.path().toStdString());
    }
}

std::optional<balance::PacedResult> SlurmFolder::finishedPart(const QString& path, balance::Shard shard) const
{
    try {
        balance::PacedResult part = readResultFile(path);
        if (shardOf(part.result) == shard && isComplete(part.result) && !whyOfAnotherRun(part.result, m_run.result))
            return part;
        return std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

bool SlurmFolder::hasShard(int index) const
{
    return finishedPart(m_folder.filePath("shards/" + QString::number(index) + ".json"), {index, shards()}).has_value();
}

std::optional<balance::PacedResult> SlurmFolder::result() const
{
    return finishedPart(resultPath(), {});
}

void SlurmFolder::writeScripts(std::optional<int> threads, const QString& output, const QString& project) const
{
    // Slurm goes to /tmp where a node lacks the folder.
    const QString head = "#!/bin/sh\nset -e\ncd " + shellWord(path()) + '\n';
    const QString program = shellWord(QCoreApplication::applicationFilePath());
    const QString threadsOption =
        R"( --threads ")" + (threads ? QString::number(*threads) : "${SLURM_CPUS_PER_TASK:-1}") + '"';
    const QString outputOption = output.isEmpty() ? "" : " -o " + shellWord(QFileInfo(output).absoluteFilePath());
    // With exec, the SIGTERM of the time limit ends the games, and the shard says that it was cut short.
    const QString shard = head + "exec " + program + R"( rerun run.json --shard "$SLURM_ARRAY_TASK_ID/)" +
                          QString::number(shards()) + '"' + threadsOption +
                          R"( -o "shards/$SLURM_ARRAY_TASK_ID.json")" + '\n';
    QString merge = head + program + " merge shards";
    if (mergePlays()) // its exit status 1 is a verdict, and no failure
        merge += threadsOption + " --result result.json" + outputOption + " || [ $? = 1 ]\n";
    else if (output.isEmpty())
        merge += " -o result.json\n";
    else
        merge += " -o result.json\n" + program + " merge shards" + outputOption + " >/dev/null\n";
    if (!project.isEmpty()) {
        merge +=
            program + " merge result.json --into " + shellWord(QFileInfo(project).absoluteFilePath()) + " >/dev/null\n";
    }
    writeFiles(std::array{NamedBytes{shardScript(), shard.toUtf8()}, NamedBytes{mergeScript(), merge.toUtf8()}});
}

} // namespace hexwright
