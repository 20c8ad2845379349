// Times the real editor window on a square map of hexes: opening, saving, and the frames of a pan, a zoom and a stroke.
//   editor_speed SIDE [art]
// With `art` the map is dressed, from a sheet of 4096 pixels, and only opening, saving and frames are timed.

#include "base/random.h"
#include "dressed_map.h"
#include "edit/scenario_edits.h"
#include "generate/generate.h"
#include "grid/hex.h"
#include "model/limits.h"
#include "samples/samples.h"
#include "store/project_file.h"
#include "timed_hand.h"
#include "window/editor_window.h"

#include <QGuiApplication>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <sys/resource.h>

namespace hexwright {
namespace {

/// Noise is the worst case for the file and for the painter: every fifth tile is special, and all have levels.
Project noisyProject(int side, bool art)
{
    Project project = sampleProject();
    project.scenarios.resize(1);
    ProjectScenario& scenario = project.scenarios.front().edit();
    scenario.tiles = {};
    scenario.tileTypes = {};
    scenario.layers = {};
    scenario.pieces = {};
    scenario.lanes = {};
    scenario.waves = {};
    scenario.checks = {};
    Random random(1);
    for (int column = 0; column < side; ++column) {
        for (int row = 0; row < side; ++row) {
            const Cell cell = hexAtOffset(column, row);
            Tile tile = tileOf(random.below(5) == 0 ? static_cast<Terrain>(1 + random.below(6)) : Terrain::Generic);
            tile.level = static_cast<std::uint8_t>(1 + random.below(6));
            scenario.tiles.set(cell, tile);
            if (tile.type == typeIndexOf(Terrain::Generic) && random.below(1000) == 0)
                scenario.pieces.push_back({.kind = PieceKind::Synthesizer, .at = cell});
        }
    }
    for (int quarter = 1; quarter <= 3; ++quarter) {
        Lane down{"Down " + std::to_string(quarter), LaneAxis::Vertical};
        Lane across{"Across " + std::to_string(quarter), LaneAxis::Horizontal};
        for (int along = 0; along < side; ++along) {
            down.hexes.push_back(hexAtOffset(quarter * side / 4, along));
            across.hexes.push_back(hexAtOffset(along, quarter * side / 4));
        }
        scenario.lanes.insert(scenario.lanes.end(), {down, across});
    }
    if (art)
        dressed::dress(scenario, limits::pictureSide);
    return project;
}

/// With every tile selected.
void measureWholeMapEdits(Workspace& workspace, Hand& hand, int side)
{
    EditController& edit = workspace.edit;
    const auto click = [&](Cell cell) {
        const Pointer pointer{cell, Qt::LeftButton, Qt::LeftButton, {}, centreOf(Tiling(), cell)};
        edit.pointerPressed(pointer);
        edit.pointerReleased(pointer);
    };
    const auto time = [&](const char* what, const std::function<void()>& command) {
        hand.timeCommand(what, *workspace.document.job(), command);
    };
    const auto timeEdit = [&](const char* what, const std::function<void()>& command) {
        const Project before = workspace.document.project();
        time(what, command);
        if (workspace.document.project() == before)
            qFatal("%s changed nothing", what);
    };
    QObject::connect(&workspace.document, &Document::refused,
                     [](const QString& cause) { qFatal("%s", qPrintable(cause)); });
    hand.zoomTo(0);
    std::printf("whole map, in all (longest stall):");
    time("select", [&] { edit.selectAll(); });
    time("copy", [&] { edit.clips()->copy(); });
    timeEdit("flip", [&] { edit.flip(true); });
    timeEdit("undo", [&] { workspace.document.undo(); });
    edit.selectAll();
    edit.symmetry()->choose("turn2");
    timeEdit("make symmetric", [&] { edit.symmetry()->makeSymmetric(); });
    edit.symmetry()->choose("none");
    edit.selectAll();
    timeEdit("delete", [&] { edit.deleteSelection(); });
    time("take up a paste", [&] { edit.clips()->paste(); });
    timeEdit("lay it", [&] { click(hexAtOffset(side / 2, side / 2)); });
    edit.clearSelection();
    workspace.document.apply(changeScenario(workspace.document.scenario().name, {}, [&](ProjectScenario& plain) {
        TileMap(plain.tiles).forEach([&](Cell cell, Tile /*tile*/) {
            plain.tiles.set(cell, tileOf(Terrain::Generic));
        });
    }));
    edit.chooseTool("fill");
    edit.chooseTileType("loot");
    timeEdit("fill", [&] { click(hexAtOffset(side / 2, side / 2)); });
    std::printf("\n");
}

void measurePlay(Workspace& workspace, Hand& hand, int side)
{
    Project project;
    applyPatch(project, importScenario(generate::generateMap({.players = 4, .width = side, .height = side})));
    workspace.document.reset(project, false);
    workspace.analysis.findings.wait();
    const Job& job = *workspace.document.job();
    std::printf("play:");
    hand.timeCommand("enter", job, [&] { workspace.navigator.setPlaying(true); });
    if (!workspace.navigator.playing())
        qFatal("The game did not start");
    for (int action = 0; action < 4; ++action)
        hand.timeCommand("step", job, [&] { workspace.play.stepAction(); });
    std::printf("\n");
}

void measure(int side, bool art)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("large.hexw");
    createProject(path, noisyProject(side, art));

    EditorWindow editor([](const FileRequest& /*request*/, const auto& /*answer*/) {});
    Workspace& workspace = editor.workspace();
    QQuickWindow& window = editor.show();
    window.resize(1920, 1080);
    QTest::qWait(200);
    Hand hand(window);

    std::printf("%d x %d, in ms: median (95th percentile)\n", side, side);
    std::printf("open %.0f\n", hand.frameAfter([&] { workspace.load(path); }));
    for (const double zoom : {0.0, 0.04, 0.12, 0.4, 1.0}) {
        hand.zoomTo(zoom);
        std::printf("at %5.1f%%", 100 * hand.zoom());
        printFrames("pan", hand.drag(Qt::MiddleButton));
        hand.zoomTo(zoom);
        printFrames("zoom", hand.wheel());
        printFrames("sharpen", hand.sharpen());
        hand.zoomTo(zoom);
        workspace.edit.chooseTileType("difficult");
        printFrames("brush", hand.drag(Qt::LeftButton));
        std::printf("\n");
    }
    if (!workspace.document.modified())
        qFatal("The brush painted nothing");
    std::printf("save %.0f\n", hand.frameAfter([&] {
        workspace.files.save();
        while (workspace.document.modified())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }));
    std::printf("save as a new file %.0f\n",
                hand.frameAfter([&] { createProject(folder.filePath("copy.hexw"), workspace.document.project()); }));

    if (!art)
        measureWholeMapEdits(workspace, hand, side);

    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::printf("peak memory %ld MB\n", usage.ru_maxrss / 1024);
    if (!art)
        measurePlay(workspace, hand, side);
}

} // namespace
} // namespace hexwright

int main(int argc, char** argv)
try {
    qputenv("QT_QUICK_BACKEND", "software");
    const QGuiApplication application(argc, argv);
    QStandardPaths::setTestModeEnabled(true);
    const int side = QCoreApplication::arguments().value(1).toInt();
    const QString dress = QCoreApplication::arguments().value(2);
    if (side < 16 || side > 1024 || (!dress.isEmpty() && dress != "art")) {
        std::fprintf(stderr, "usage: editor_speed SIDE [art], with a side from 16 to 1024\n");
        return 2;
    }
    hexwright::measure(side, dress == "art");
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
