#pragma once

#include "base/message.h"

#include <QProcess>

#include <optional>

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
    /// The next line that it wrote. An overlong one is cut short, and ends in an ellipsis.
    /// Nothing once `mustStop` says so, or if it is gone().
    std::optional<std::string> receive(const std::function<bool()>& mustStop);

    [[nodiscard]] bool gone() const { return m_process.state() == QProcess::NotRunning; }
    /// Why it is gone: "“./agent” ended with status 3".
    [[nodiscard]] Message whyGone() const;
    /// The end of its standard error.
    [[nodiscard]] QString errorOutput() const { return QString::fromUtf8(m_errors); }

private:
    void waitUntil(const std::function<bool()>& done);

    std::string m_command;
    QByteArray m_output;
    QByteArray m_errors;
    QProcess m_process; ///< last, since it signals to the end
};

} // namespace hexwright
