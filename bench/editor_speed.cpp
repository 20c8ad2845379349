// Times the real editor window on a square map of hexes, plain and dressed from a sheet of 4096 pixels.
// It prints the window's longest stall for every kind of edit or, with --frames, the times of opening, saving and
// frames.

#include "base/random.h"
#include "dressed_map.h"
#include "grid/hex.h"
#include "model/limits.h"
#include "samples/samples.h"
#include "store/project_file.h"
#include "timed_edits.h"

#include <QCommandLineParser>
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
    std::erase_if(scenario.pieces, [](const Piece& piece) { return piece.kind != PieceKind::Start; });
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
    // Starts set the meter playing, and the edits press on plain tiles.
    for (int seat = 0; Piece & start : scenario.pieces) {
        if (start.kind == PieceKind::Start)
            start.at = hexAtOffset(side / 2 + 4 * ++seat, side / 2 - 4);
    }
    for (const Cell cell : Spots(side).all())
        scenario.tiles.set(cell, plainTile);
    for (const Piece& start : scenario.piecesOf(PieceKind::Start))
        scenario.tiles.set(start.at, plainTile);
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
    else
        scenario.tileTypes = {{.id = "moss"}};
    shareAllTileTypes(project);
    return project;
}

/// The window as it opens by default, on the noisy map.
struct Workplace {
    Workplace(int side, bool art)
    {
        createProject(path, noisyProject(side, art));
        window.resize(1920, 1080);
        workspace.recovery.start(folder.filePath("recovery"));
        QObject::connect(&workspace.document, &Document::refused,
                         [](const QString& cause) { qFatal("%s", qPrintable(cause)); });
        QTest::qWait(200);
    }

    QTemporaryDir folder;
    QString path = folder.filePath("large.hexw");
    EditorWindow editor{[](const FileRequest& /*request*/, const auto& /*answer*/) {}};
    Workspace& workspace = editor.workspace();
    QQuickWindow& window = editor.show();
};

void measureFrames(int side, bool art)
{
    Workplace place(side, art);
    Workspace& workspace = place.workspace;
    Hand hand(place.window);
    std::printf("%d x %d %s, in ms: median (95th percentile)\n", side, side, art ? "with art" : "plain");
    std::printf("open %.0f\n", hand.frameAfter([&] {
        workspace.load(place.path);
        Designer(workspace, place.window, side).step([] {});
    }));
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
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::printf("peak memory %ld MB\n", usage.ru_maxrss / 1024);
}

/// Adds two cells to each edit's row: with the whole map on view, and zoomed in.
void measureEdits(int side, bool art, double zoom, bool verbose, std::span<const TimedEdit> edits, QStringList& rows)
{
    Workplace place(side, art);
    place.workspace.load(place.path);
    Designer designer(place.workspace, place.window, side);
    designer.step([] {});
    for (const double least : {0.0, zoom}) {
        for (int row = 0; const TimedEdit& edit : edits) {
            if (edit.hasOwnView && least > 0) {
                rows[row++] += " |";
                continue;
            }
            QElapsedTimer clock;
            clock.start();
            designer.zoomTo(least);
            const std::vector<Stall> steps = designer.time(edit, art && least == 0);
            const Stall worst{std::ranges::max(steps, {}, &Stall::clock).clock,
                              std::ranges::max(steps, {}, &Stall::processor).processor};
            rows[row++] += QString::asprintf(" %.0f (%.0f) |", worst.clock, worst.processor);
            if (!verbose)
                continue;
            std::fprintf(stderr, "%s, %s, %s, %lld ms in all:", edit.name, art ? "art" : "plain",
                         least == 0 ? "whole" : "zoomed", clock.elapsed());
            for (const Stall& step : steps)
                std::fprintf(stderr, " %.0f (%.0f)", step.clock, step.processor);
            std::fprintf(stderr, "\n");
        }
    }
}

int run()
{
    QCommandLineParser line;
    line.addHelpOption();
    line.addPositionalArgument("SIDE", "Of the map, from 64 to 1024.");
    line.addPositionalArgument("EDIT", "The first letters of the rows to time, if not all.", "[EDIT...]");
    line.addOptions({{"map", "Only the map \"plain\" or \"art\".", "name"},
                     {"zoom", "How far to zoom in.", "percent", "20"},
                     {"steps", "Also print each step of each edit."},
                     {"frames", "Time opening, saving, panning, zooming and the brush instead."}});
    line.process(QCoreApplication::arguments());
    QStringList names = line.positionalArguments();
    const int side = names.isEmpty() ? 0 : names.takeFirst().toInt();
    std::vector<TimedEdit> edits = timedEdits();
    std::erase_if(edits, [&](const TimedEdit& edit) {
        const auto begins = [&](const QString& name) {
            return QString(edit.name).startsWith(name, Qt::CaseInsensitive);
        };
        return !names.isEmpty() && std::ranges::none_of(names, begins);
    });
    const QStringList maps = line.isSet("map") ? line.values("map") : QStringList{"plain", "art"};
    if (side < 64 || side > 1024 || edits.empty() || maps.count("plain") + maps.count("art") != maps.size())
        line.showHelp(2);

    QString head = "| Longest stall, in ms |";
    QStringList rows;
    for (const TimedEdit& edit : edits)
        rows << QStringLiteral("| %1 |").arg(edit.name);
    for (const QString& map : maps) {
        head += map == "art" ? " With art | Zoomed in |" : " Plain | Zoomed in |";
        if (line.isSet("frames"))
            measureFrames(side, map == "art");
        else
            measureEdits(side, map == "art", line.value("zoom").toDouble() / 100, line.isSet("steps"), edits, rows);
    }
    if (!line.isSet("frames")) {
        std::printf("%s\n|%s\n%s\n", qPrintable(head), qPrintable(QString("---|").repeated(1 + 2 * maps.size())),
                    qPrintable(rows.join('\n')));
    }
    return 0;
}

} // namespace
} // namespace hexwright

int main(int argc, char** argv)
try {
    qputenv("QT_QUICK_BACKEND", "software");
    const QGuiApplication application(argc, argv);
    QStandardPaths::setTestModeEnabled(true);
    hexwright::Job::letWindowGoFirst();
    return hexwright::run();
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
