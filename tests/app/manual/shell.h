#pragma once

#include "support/scratch.h"

#include <QProcess>

namespace hexwright {

/// A folder that looks like a built checkout, and is the home of a shell with the programs on its path.
class Shell {
public:
    Shell()
    {
        for (const QString name : {"bench", "examples", "scenarios"})
            QFile::link(sourcePath(name), m_folder.path(name));
        QFile::link(HEXWRIGHT_BUILD_DIR, m_folder.path("build"));
        QDir(m_folder.path()).mkdir("first");
    }

    [[nodiscard]] const Scratch& folder() const { return m_folder; }

    /// Comes before any program of that name.
    void addScript(const QString& name, const QByteArray& body) const
    {
        QFile::setPermissions(m_folder.write("first/" + name, "#!/bin/sh\n" + body + '\n'),
                              QFile::ReadOwner | QFile::ExeOwner);
    }

    /// Stops at the first command that fails, and then returns false.
    bool run(const QString& commands)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PATH",
                           m_folder.path("first") + ":" HEXWRIGHT_BUILD_DIR "/bin:" + environment.value("PATH"));
        environment.insert("HOME", m_folder.path());
        environment.insert("CXX", HEXWRIGHT_COMPILER);
        QProcess bash;
        bash.setProcessEnvironment(environment);
        bash.setWorkingDirectory(m_folder.path());
        bash.start("bash", {"-e", "-x", "-o", "pipefail", "-c", commands});
        bash.waitForFinished(280'000); // before Qt Test gives up, and takes the trace with it
        output = bash.readAllStandardOutput();
        trace = bash.readAllStandardError().right(1500);
        return bash.error() == QProcess::UnknownError && bash.exitCode() == 0;
    }

    /// Makes the folder a repository whose origin/main has that file.
    bool commitAsMain(const QString& file)
    {
        return run("git init -q . && git add " + file +
                   " && git -c user.name=Test -c user.email=test@example.com commit -qm Start && git update-ref "
                   "refs/remotes/origin/main HEAD");
    }

    QString output;
    QByteArray trace;

private:
    Scratch m_folder;
};

} // namespace hexwright
