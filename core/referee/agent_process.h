#pragma once

#include "base/message.h"

#include <QProcess>

#include <functional>

namespace hexwright {

/// A command that is spoken to in lines. Whatever it does, it costs little memory and blocks no call.
class AgentProcess {
public:
    /// Runs it without a shell.
    explicit AgentProcess(const QString& command);
    /// Closes its input, gives it a moment to end, and then kills its process group.
    ~AgentProcess();
    Q_DISABLE_COPY_MOVE(AgentProcess)

    /// Dropped if it has left much unread.
    void send(const std::string& line);
    [[nodiscard]] bool hasAnswer() const;
    /// The next line that it wrote, if it hasAnswer(). An overlong one ends in an ellipsis, so that it is no action.
    std::string takeAnswer();
    /// Writes to and reads from every process, at least once.
    static void serveUntil(const std::function<bool()>& done);

    [[nodiscard]] bool gone() const { return m_process.state() == QProcess::NotRunning; }
    /// Why it is gone: "“./agent” ended with status 3".
    [[nodiscard]] Message whyGone() const;
    /// The end of its standard error.
    [[nodiscard]] QString errorOutput() const { return QString::fromUtf8(m_errors); }

private:
    std::string m_command;
    QByteArray m_output;
    QByteArray m_errors;
    QProcess m_process; ///< last, since it signals to the end
};

} // namespace hexwright
