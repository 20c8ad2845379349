#pragma once

#include "formats/formats.h"
#include "support/scratch.h"
#include "support/test.h"

#include <QImage>
#include <QProcess>
#include <QStandardPaths>

namespace hexwright::tiled_tests {

inline bool tiledIsInstalled()
{
    return !QStandardPaths::findExecutable("tiled").isEmpty() &&
           !QStandardPaths::findExecutable("tmxrasterizer").isEmpty();
}

/// Runs one of Tiled's programs in `scratch`, which is also its home.
inline bool runTiled(const Scratch& scratch, const QString& program, const QStringList& arguments)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_QPA_PLATFORM", "offscreen");
    for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        environment.insert(name, scratch.path());
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(scratch.path());
    process.start(program, arguments);
    return process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
}

inline QImage drawnByTiled(const Scratch& scratch, const QString& map)
{
    return runTiled(scratch, "tmxrasterizer", {map, "drawn.png"}) ? QImage(scratch.path("drawn.png")) : QImage();
}

inline QString causesOf(const Notices& notices)
{
    QStringList causes;
    for (const Diagnostic& notice : notices)
        causes << QString::fromStdString(notice.message().english());
    return causes.join('\n');
}

/// Empty where there is no tile.
inline QString typeAt(const Scenario& scenario, Cell cell)
{
    const Tile tile = scenario.tiles.at(cell);
    return tile.exists() ? QString::fromStdString(std::string(tileTypeId(scenario.tileTypes, tile.type))) : QString();
}

} // namespace hexwright::tiled_tests
