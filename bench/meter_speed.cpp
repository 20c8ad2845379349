// Times the live meter in the real editor window: from an edit to its first figure and to ±5
// points, and a stroke's frames with and without it.
//   meter_speed SCENARIO

#include "preferences/preferences.h"
#include "timed_hand.h"
#include "window/editor_window.h"

#include <QGuiApplication>
#include <QTemporaryDir>

namespace hexwright {
namespace {

/// Milliseconds after each edit.
struct SettlingTimes {
    std::vector<double> firstFigure;
    std::vector<double> fivePoints; ///< or to its rest, if that comes first
};

/// It paints each of the first hexes.
SettlingTimes settlingTimes(Workspace& workspace)
{
    constexpr std::size_t edits = 21;
    constexpr std::size_t editsToSharpen = 3;
    const Meter& meter = workspace.lab.meter;
    std::vector<Cell> cells;
    workspace.document.scenario().tiles.forEach([&](Cell cell, Tile /*tile*/) { cells.push_back(cell); });
    SettlingTimes times;
    for (const Cell cell : std::span(cells).first(std::min(edits, cells.size()))) {
        const Pointer pointer{cell, Qt::LeftButton, Qt::LeftButton, {}, centreOf(Tiling(), cell)};
        QElapsedTimer clock;
        clock.start();
        workspace.edit.pointerPressed(pointer);
        workspace.edit.pointerReleased(pointer);
        if (!meter.outdated())
            continue;
        const auto timeUntil = [&](const auto& isShown) {
            while (meter.playing() && !isShown(meter.games()))
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            if (meter.outdated())
                qFatal("The meter stopped early. %s", qPrintable(meter.problem()));
            return static_cast<double>(clock.nsecsElapsed()) / 1e6;
        };
        times.firstFigure.push_back(timeUntil([](const MeterGames& games) { return games.hasFigure(); }));

        if (times.fivePoints.size() == editsToSharpen)
            continue;
        times.fivePoints.push_back(timeUntil(
            [](const MeterGames& games) { return games.own.games() >= balance::GrowingBatch::gamesForVerdict; }));
    }
    if (times.firstFigure.empty())
        qFatal("The brush painted nothing");
    return times;
}

void measureMeter(const QString& path)
{
    EditorWindow editor([](const FileRequest& /*request*/, const auto& /*answer*/) {});
    Workspace& workspace = editor.workspace();
    workspace.load(path);
    QQuickWindow& window = editor.show();
    window.resize(1920, 1080);
    Hand hand(window);
    hand.zoomTo(0);
    workspace.edit.chooseTileType("difficult");

    std::printf("in ms: median (95th percentile)\n");
    const SettlingTimes times = settlingTimes(workspace);
    for (const auto& [title, each] : {std::pair("from an edit to a figure", times.firstFigure),

                                      {"to ±5 points", times.fivePoints}}) {
        printFrames(title, each);
        std::printf("\n");
    }
    for (const bool wanted : {true, false}) {
        workspace.lab.meter.setWanted(wanted);
        workspace.edit.chooseTileType(wanted ? "concealed" : "loot");
        printFrames(wanted ? "brush with the meter" : "without", hand.drag(Qt::LeftButton));
    }
    std::printf("\n");
}

} // namespace
} // namespace hexwright

int main(int argc, char** argv)
try {
    qputenv("QT_QUICK_BACKEND", "software");
    const QGuiApplication application(argc, argv);
    const QTemporaryDir preferences;
    hexwright::Preferences::keepIn(preferences.path());
    hexwright::measureMeter(QCoreApplication::arguments().value(1));
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
