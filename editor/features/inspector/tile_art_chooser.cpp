#include "inspector/tile_art_chooser.h"

#include "edit/shared_tile_types.h"
#include "formats/art/art_files.h"
#include "qtbase/text.h"

namespace hexwright {
namespace {

void giveArt(TileType& type, const ArtPlan& plan, bool asEdges)
{
    std::vector<Sprite> edges;
    for (const ArtPicture& picture : plan.pictures) {
        if (!asEdges)
            putVariant(type, picture.sprite);
        else if (!picture.leftOut)
            edges.push_back(picture.sprite);
    }
    if (!edges.empty())
        putEdges(type, std::move(edges), plan.tiling.grid);
}

} // namespace

void chooseTileArt(Document& document, FileActions& files, const TileTypeVersion& type, bool asEdges)
{
    const auto arrive = [&document, &files, type, asEdges](const ArtReading& reading) {
        const auto give = [&](TileType& edited) { giveArt(edited, reading.plan, asEdges); };
        if (document.apply(changeTileType(type.id, type.scenario, Message::tr("Add art"), give)))
            files.linkPictures(reading.files);
        files.report(translated(Message::tr("Some pictures were left out")), reading.skipped);
    };
    const FileKind kind{translated(Message::tr("Pictures")), {"png", "jpg", "jpeg"}};
    const FileRequest request{translated(Message::tr("Choose Pictures")), false, {}, {kind}, FileRequest::Wants::Files};
    files.chooseAll(request, [&document, &files, arrive, asEdges](const QStringList& paths) {
        const ArtRequest wanted{.paths = paths, .tiling = document.scenario().tiling(), .allAreEdges = asEdges};
        files.enqueue(translated(Message::tr("Reading the pictures…")), readArt, std::tuple(wanted, Project()), arrive,
                      translated(Message::tr("Could not load the art")));
    });
}

} // namespace hexwright
