#pragma once

#include "app/cli/program.h"

namespace hexwright {

/// Where a test writes agents as shell scripts, and lets them play.
class MatchFolder : public Scratch {
public:
    /// A line of script that answers every turn with the first legal action.
    static constexpr const char* playsOn = R"sed(sed -u 's/.*"legal": \["\([^"]*\)".*/\1/')sed";

    static QString board(const QString& name) { return sourcePath("scenarios/boards/" + name + ".json"); }

    /// The agent's command. Each run of it adds its process id to the file "pids".
    QString agent(const QByteArray& script)
    {
        const QString name = QStringLiteral("agent %1.sh").arg(++m_agents);
        write(name, "echo $$ >> pids\n" + script + '\n');
        return "sh \"" + name + '"';
    }

    [[nodiscard]] ProgramRun run(const QStringList& arguments) const
    {
        QProcess process;
        startProgram(process, *this, QStringList("match") + arguments);
        return finishProgram(process);
    }

    /// On Relay. The clocks are too long to run out on a busy machine, unless `more` sets them.
    [[nodiscard]] ProgramRun match(const QString& first, const QString& second, const QStringList& more = {}) const
    {
        return run(QStringList{board("relay"), "--agent", first, "--agent", second, "--json", "--set",
                               "turnSeconds=200", "--set", "bankSeconds=200"} +
                   more);
    }

    [[nodiscard]] QStringList lines(const QString& name) const
    {
        return QString(bytesOfFile(path(name))).split('\n', Qt::SkipEmptyParts);
    }

private:
    int m_agents = 0;
};

/// One key of every game, as "2 2" or "time time".
inline QString ofEachGame(const ProgramRun& run, const QString& key)
{
    QStringList values;
    for (const QJsonValue game : run["games"].toArray())
        values.append(game[key].isNull() ? "null" : game[key].toVariant().toString());
    return values.join(' ');
}

} // namespace hexwright
