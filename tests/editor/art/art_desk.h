#pragma once

#include "edit/shared_tile_types.h"
#include "editor/tools/drawing_desk.h"
#include "support/drawn_art.h"
#include "view/art.h"

namespace hexwright {

/// The window on a blank map, with the pictures of savedMeadowArt() at hand.
class ArtDesk : public DrawingDesk {
public:
    void offerMeadow()
    {
        willChoose(savedMeadowArt(path("meadow")));
        useMenu(Qt::Key_F, {"loadFolderEntry"});
    }

    void loadMeadow()
    {
        offerMeadow();
        click("confirmArt");
    }

    const TileType& shared(std::string_view id) { return *findSharedTileType(project(), id); }
    Look lookAt(Cell cell) { return scenario().tiles.at(cell).look; }
    std::string typeAt(Cell cell)
    {
        return std::string(tileTypeId(scenario().tileTypes, scenario().tiles.at(cell).type));
    }

    QColor colorOn(Cell cell)
    {
        edit().pointerLeft();
        settle();
        return window().grabWindow().pixelColor(spot(cell));
    }

    /// Opens its form from the palette, and returns what its fields' keys begin with.
    QString openType(const QString& id)
    {
        click("tile." + id);
        click("editTileType");
        const auto types = listedTileTypes(document());
        return QStringLiteral("tileTypes.%1.")
            .arg(std::ranges::find(types, id.toStdString(), &TileType::id) - types.begin());
    }
};

} // namespace hexwright
