#include "referee/agent_process.h"

#include "system/process_tree.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QTimer>

namespace hexwright {
namespace {

constexpr qsizetype longestAnswer = 32 * 1024;
constexpr qsizetype outputKept = 64 * 1024;
constexpr qsizetype errorsKept = 2000;
constexpr qint64 mostUnread = 1024 * 1024;
constexpr std::chrono::milliseconds timeToEnd(200);
constexpr std::chrono::milliseconds betweenLooks(10);

} // namespace

AgentProcess::AgentProcess(const QString& command) : m_command(command.toStdString())
{
    QObject::connect(&m_process, &QProcess::readyReadStandardOutput,
                     [this] { m_output += m_process.readAllStandardOutput().left(outputKept - m_output.size()); });
    QObject::connect(&m_process, &QProcess::readyReadStandardError,
                     [this] { m_errors = (m_errors + m_process.readAllStandardError()).right(errorsKept); });
    startInOwnGroup(m_process);
    const QStringList words = QProcess::splitCommand(command);
    m_process.start(words.value(0), words.mid(1));
    m_process.waitForStarted();
    // At once, before the number can go to another process.
    QObject::connect(&m_process, &QProcess::finished, [id = m_process.processId()] { killGroupOf(id); });
}

AgentProcess::~AgentProcess()
{
    m_process.closeWriteChannel();
    serveUntil([this, patience = QDeadlineTimer(timeToEnd)] { return gone() || patience.hasExpired(); });
    m_process.kill();
    m_process.waitForFinished();
}

void AgentProcess::send(const std::string& line)
{
    if (!gone() && m_process.bytesToWrite() < mostUnread)
        m_process.write(QByteArray::fromStdString(line + '\n'));
}

bool AgentProcess::hasAnswer() const
{
    return m_output.contains('\n') || m_output.size() > longestAnswer;
}

std::string AgentProcess::takeAnswer()
{
    const qsizetype end = m_output.indexOf('\n');
    if (end < 0 || end > longestAnswer)
        return (QString::fromUtf8(m_output.left(longestAnswer)).section(u';', 0, 0) + u'…').toStdString();
    const QString line = QString::fromUtf8(m_output.left(end)).trimmed();
    m_output.remove(0, end + 1);
    return line.toStdString();
}

Message AgentProcess::whyGone() const
{
    if (m_process.error() == QProcess::FailedToStart)
        return Message::tr("“%1” is no bot, and cannot be started: %2")
            .arg(m_command)
            .arg(m_process.errorString().toStdString());
    if (m_process.exitStatus() == QProcess::CrashExit)
        return Message::tr("“%1” crashed or was killed").arg(m_command);
    return Message::tr("“%1” ended with status %2").arg(m_command).arg(m_process.exitCode());
}

// QProcess::waitForReadyRead() would not return while the standard error floods, nor serve the other agent.
void AgentProcess::serveUntil(const std::function<bool()>& done)
{
    QTimer waker;
    waker.start(betweenLooks);
    QCoreApplication::processEvents();
    while (!done())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

} // namespace hexwright
