#include "formats/format.h"
#include "formats/godot/scene_writer.h"
#include "grid/geometry.h"

namespace hexwright {
namespace {

constexpr int largestCell = 512;

OptionSpec cellWidthOption()
{
    return {"cell-width",
            std::int64_t{120},
            Message::tr("Cell width (pixels)"),
            Message::tr("A cell’s width, in pixels"),
            8,
            largestCell};
}

OptionSpec cellHeightOption()
{
    return {"cell-height",
            std::int64_t{0},
            Message::tr("Cell height (0 for its true shape)"),
            Message::tr("A cell’s height, in pixels; 0 keeps its true shape"),
            0,
            largestCell};
}

QSize cellSizeFor(const WriteRequest& request)
{
    const int width = request.number(cellWidthOption());
    if (const int height = request.number(cellHeightOption()); height != 0)
        return {width, height};
    // Rows are three quarters of the height apart, which should be whole pixels.
    if (request.scenario.tiling().pointy)
        return {width, 4 * qRound(width / cellPitch / 2)};
    // Even, so that the columns which sit half a hex lower lie on whole pixels too.
    return {width, request.scenario.grid == GridKind::Hex ? 2 * qRound(width * cellPitch / 4) : width};
}

template <godot::Version version>
Format godotFormat(const QString& id, const Message& title)
{
    return {
        .id = id,
        .title = title,
        .extensions = {"tscn"},
        .write = [](const WriteRequest& request) { return godot::writeScene(request, version, cellSizeFor(request)); },
        .options = {cellWidthOption(), cellHeightOption()},
        .assetHelp = Message::tr("A texture such as res://lava.png, or a tile of your tile set such as %1")
                         .arg(version == godot::Version::Four ? "res://tiles.tres#0,2,1" : "res://tiles.tres#3")};
}

} // namespace

/// A scene with its tile set, and the picture that it draws from.
Format godot4Format()
{
    return godotFormat<godot::Version::Four>("godot4", Message::tr("Godot 4 scene"));
}

Format godot3Format()
{
    return godotFormat<godot::Version::Three>("godot3", Message::tr("Godot 3 scene"));
}

} // namespace hexwright
