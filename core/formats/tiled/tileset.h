#pragma once

#include "formats/tiled/layer_data.h"
#include "formats/tiled/map_files.h"
#include "model/properties.h"

#include <QColor>

namespace hexwright::tiled {

constexpr int mostTilePixels = 1 << 16;

/// A file, or a picture that the tileset holds itself.
struct TilesetImage {
    QString name; ///< from the map's folder
    const Element* embedded = nullptr;
    QSize size; ///< as the tileset says
    QColor transparent;

    [[nodiscard]] bool exists() const { return !name.isEmpty() || embedded != nullptr; }
};

struct TilesetTile {
    std::string type; ///< which newer Tiled calls its class
    Properties properties;
    TilesetImage image; ///< where each tile has its own
    QRect part;         ///< of that image; empty for all of it
    double probability = 1;
};

struct Tileset {
    Gid firstGid = 1;
    std::string name;
    std::string key;            ///< what a sprite's origin calls it: its name, made unique in the map
    std::string prefix;         ///< of the ids of its tiles' types
    QString source;             ///< the file of one that is not embedded
    Element* element = nullptr; ///< in the map
    bool isOurs = false;        ///< an export painted its picture, and paints it again
    Gid count = 0;              ///< the ids below this are its own; 0 if that is unknown
    QSize tileSize;
    int margin = 0;
    int spacing = 0;
    QPoint offset;
    QPointF anchor{0, 1};     ///< the point of a tile object that its position names, as shares of its size
    bool fillsGrid = false;   ///< a layer draws its tiles as large as the map's cells
    bool keepsAspect = false; ///< of a tile that is drawn at another size
    int weightOfOne = 1;      ///< a sprite's weight for a probability of 1, so that fractions count
    TilesetImage image;
    std::map<Gid, TilesetTile> tiles; ///< counted from 0; only those of which there is something to say

    [[nodiscard]] const TilesetTile& tile(Gid id) const;
    /// Where a tile's picture of this size lies when it is drawn into `frame`.
    [[nodiscard]] QRectF drawnIn(const QRectF& frame, QSizeF natural) const;
};

/// `folder` is that of the file that has it, from the map's. `fallbackName` serves if it has no name.
Tileset readTileset(const Element& element, const QString& folder, const std::string& fallbackName = {});
/// One that has only a name, if the file cannot be had.
Tileset readLinkedTileset(const QString& name, MapFiles& files);

/// Of a tile or an object.
std::string classOf(const Element& element);

} // namespace hexwright::tiled
