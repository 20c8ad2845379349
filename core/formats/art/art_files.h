#pragma once

#include "base/error.h"
#include "base/progress.h"
#include "edit/art_plan.h"
#include "files/picture_file.h"
#include "formats/art/sheet_cut.h"

#include <QStringList>

namespace hexwright {

constexpr int mostArtPictures = 5000;

/// A folder, a picture or a tileset of Tiled.
bool isArtPath(const QString& path);

struct ArtRequest {
    QStringList paths;
    Tiling tiling;
    Rules rules;
    bool allAreEdges = false; ///< of one type, whatever their names
    // A single picture may be a sheet.
    bool guessesCut = true;
    std::optional<SheetCut> cut;
};

struct ArtReading {
    ArtPlan plan;
    std::vector<PictureFile> files;
    Notices skipped; ///< files that could not be read
    Notices notices;
    bool mayBeSheet = false;
    std::optional<SheetCut> cut;
    std::optional<bool> pointy; ///< what most of its hexes are, if it has any
};

/// Fits each picture to the cell, and proposes its type and that type's role: as the project has them already, or else
/// by its name and its shape. Throws an Error if nothing can be read, or there is more than the limit.
ArtReading readArt(const ArtRequest& request, const Project& project, const Progress& progress = {});

} // namespace hexwright
