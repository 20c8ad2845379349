#pragma once

#include "formats/tiled/map.h"
#include "formats/tiled/tile_meaning.h"
#include "formats/tiled/tile_sprites.h"
#include "view/art.h"

#include <QHash>

namespace hexwright::tiled {

/// Which of a map's tiles a sprite is.
struct SpriteOrigin {
    const Tileset* tileset;
    Gid id;

    [[nodiscard]] Gid gid() const { return tileset->firstGid + id; }
};

/// Finds the tiles of the designer's tilesets by the origins of sprites.
class OriginFinder {
public:
    explicit OriginFinder(const Map& map);

    [[nodiscard]] std::optional<SpriteOrigin> find(const Sprite& sprite) const;

private:
    const Map& m_map;
    std::map<std::string_view, const Tileset*> m_tilesets;
};

/// The look's variant for the one at this index: none where chance has no choice.
unsigned variantFor(const TileArt& art, std::size_t index);

/// Says which of our tiles each of a map's is.
class TileLegend {
public:
    /// Adds to `types` what they lack for the tiles of the map's layers, in the order of the tilesets.
    TileLegend(const Map& map, TileSprites& sprites, std::vector<TileType>& types, Notices& notices);

    [[nodiscard]] Tile tileOf(Gid gid, Cell cell) const;
    [[nodiscard]] const TileMeaning& meaningOf(Gid gid) const { return entryOf(gid).meaning; }
    /// Its origin, or the type that one of ours names. Empty for no tile.
    [[nodiscard]] std::string nameOf(Gid gid) const { return (gid & gidMask) == 0 ? "" : entryOf(gid).name; }
    /// Whether it is the designer's, and so lacks what ours say of a hex.
    [[nodiscard]] bool isPicture(Gid gid) const { return entryOf(gid).holder != noTile; }
    /// Whether it has added a type that says nothing of what it is.
    [[nodiscard]] bool hasGuessed() const { return m_guessed; }

private:
    struct Entry {
        TileMeaning meaning;
        std::string name;
        Tile tile;
        TileTypeIndex holder = noTile; ///< the type that has its sprite
        std::size_t variant = 0;
        std::optional<VariantDice> dice; ///< if its picture is one that chance chose
    };

    [[nodiscard]] const Entry& entryOf(Gid gid) const
    {
        gid &= gidMask;
        return m_entries[gid < m_lowEntries.size() ? m_lowEntries[gid] : m_highEntries.value(gid)];
    }

    void learn(Gid gid);
    void learnPicture(Entry& entry, const Tileset& tileset, Gid id);
    void finish(Entry& entry) const;
    TileTypeIndex add(TileType type);
    TileTypeIndex typeNamedBy(const TileMeaning& meaning);
    void noticeChangedBehaviour(const Tileset& tileset, Gid id, TileTypeIndex type);

    const Map& m_map;
    TileSprites& m_sprites;
    std::vector<TileType>& m_types;
    Notices& m_notices;
    std::map<std::string, TileTypeIndex> m_typesById;
    std::map<std::string, TileTypeIndex> m_typesByOrigin;
    std::vector<Entry> m_entries{1};
    // Indexes of those, by gid.
    std::vector<std::uint32_t> m_lowEntries;
    QHash<Gid, std::uint32_t> m_highEntries;
    bool m_guessed = false;
    bool m_noticedBehaviour = false;
};

} // namespace hexwright::tiled
