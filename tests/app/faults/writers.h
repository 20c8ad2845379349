#pragma once

#include "app/cli/program.h"
#include "store/history.h"

namespace hexwright {

/// "editor …" is saving_editor, and all else goes to the command line.
inline void startWriter(QProcess& process, const Scratch& folder, const QString& commandLine)
{
    const QStringList arguments = QProcess::splitCommand(commandLine);
    process.setWorkingDirectory(folder.path());
    if (arguments.front() == "editor")
        process.start(SAVING_EDITOR, arguments.sliced(1));
    else
        process.start(HEXWRIGHT_PROGRAM, arguments);
}

inline QStringList scenarioNamesIn(const QString& project)
{
    QStringList names;
    for (const auto& scenario : loadProject(project).scenarios)
        names.append(QString::fromStdString(scenario->name));
    return names;
}

} // namespace hexwright
