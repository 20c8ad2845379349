#pragma once

#include "support/scratch.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

namespace hexwright {

struct ProgramRun {
    int status = -1; ///< stays so after a crash
    QByteArray output;
    QString errors;

    [[nodiscard]] QJsonValue operator[](const QString& key) const { return QJsonDocument::fromJson(output)[key]; }
};

inline void startProgram(QProcess& process, const Scratch& folder, const QStringList& arguments)
{
    process.setWorkingDirectory(folder.path());
    process.start(HEXWRIGHT_PROGRAM, arguments);
}

inline ProgramRun finishProgram(QProcess& process)
{
    process.waitForFinished(-1);
    const bool ended = process.error() == QProcess::UnknownError;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

/// Runs the real `hexwright` in the folder, with a command line as one would type it.
inline ProgramRun runProgram(const Scratch& folder, const QString& commandLine)
{
    QProcess process;
    startProgram(process, folder, QProcess::splitCommand(commandLine));
    return finishProgram(process);
}

} // namespace hexwright
