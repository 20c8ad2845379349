#pragma once

#include "formats/format.h"
#include "formats/tiled/map.h"
#include "formats/tiled/tile_meaning.h"

class QPainter;

namespace hexwright::tiled {

/// The tilesets that an export paints, for all that the designer's own cannot show. Tiled places all tiles of a tileset
/// alike, so each size and place of picture has one. Those that the map has from an earlier export keep their numbers.
class OwnTiles {
public:
    OwnTiles(Map& map, const WriteRequest& request);

    // The number of a new tile holds only until finish(). The map's tilesets say what it is even so.
    Gid gidOf(const TileMeaning& meaning);
    Gid gidOf(const Piece& piece);

    /// Numbers the new tiles in the map's layers and objects, and describes the tilesets. Returns their pictures.
    std::vector<NamedBytes> finish();
    /// Adds an element for a tileset of so many tiles after all others, and gives it its "firstgid".
    Element& addTileset(Gid count);

private:
    using Content = std::variant<std::monostate, TileMeaning, Piece>;

    struct Sheet {
        Element* element;
        QRect frame; ///< of each picture, from the upper left of its cell
        Gid firstGid;
        std::size_t room;
        std::vector<Content> cells;
    };

    void adopt(const Tileset& tileset, std::size_t room);
    Content contentOf(const Tileset& tileset, Gid id) const;
    Gid add(Content content);
    [[nodiscard]] const Sprite* spriteOf(const TileMeaning& meaning) const;
    [[nodiscard]] QRect frameOf(const Content& content) const;
    [[nodiscard]] TilesetTile tileFor(const Content& content) const;
    [[nodiscard]] Gid firstFreeGid() const;
    std::vector<Gid> placeNewTiles();
    void describe(Sheet& sheet) const;
    NamedBytes paint(Sheet& sheet, std::size_t number) const;
    void paintTileOfMeaning(QPainter& painter, const TileMeaning& meaning) const;

    Map& m_map;
    const WriteRequest& m_request;
    const Scenario& m_scenario;
    std::map<std::string_view, TileTypeIndex> m_types;
    std::vector<Sheet> m_sheets;
    std::vector<Content> m_new;
    std::map<TileMeaning, Gid> m_tileGids;
    std::map<std::string, Gid> m_pieceGids; ///< by the JSON of what shows of them
    std::map<std::string_view, Picture> m_pictures;
    Gid m_nextGid = 0; ///< 0 until it is needed
};

} // namespace hexwright::tiled
