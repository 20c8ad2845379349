#include "formats/tiled/tile_legend.h"

#include "base/typed_text.h"
#include "formats/tiled/fields.h"
#include "model/limits.h"

#include <QSet>

namespace hexwright::tiled {
namespace {

constexpr Gid lowGids = 1U << 14U;

/// Stands for the tileset of the tiles below the first.
const Tileset& noTileset()
{
    static const Tileset none{.firstGid = 0, .prefix = "tile"};
    return none;
}

/// Sorted.
std::vector<Gid> gidsInUse(const Map& map)
{
    std::vector<char> low(lowGids);
    QSet<Gid> high;
    for (const TileLayer& layer : map.tileLayers) {
        if (layer.role == TileLayer::Role::ClientArt)
            continue;
        for (const Gid flagged : layer.grid.gids) {
            if (const Gid gid = flagged & gidMask; gid < lowGids)
                low[gid] = 1;
            else if (high.insert(gid); high.size() > limits::customTileTypes)
                checkTileTypeCount(high.size());
        }
    }
    std::vector<Gid> gids(high.begin(), high.end());
    for (Gid gid = 1; gid < lowGids; ++gid) {
        if (low[gid] != 0)
            gids.push_back(gid);
    }
    std::ranges::sort(gids);
    return gids;
}

} // namespace

OriginFinder::OriginFinder(const Map& map) : m_map(map), m_tilesets{{"", &noTileset()}}
{
    for (const Tileset& tileset : map.tilesets)
        m_tilesets.emplace(tileset.key, &tileset);
}

std::optional<SpriteOrigin> OriginFinder::find(const Sprite& sprite) const
{
    const std::string_view origin = sprite.origin;
    const std::size_t mark = origin.rfind('#');
    const auto tileset = m_tilesets.find(origin.substr(0, mark));
    const std::optional<Gid> id = parseInteger<Gid>(origin.substr(mark + 1));
    if (mark == std::string_view::npos || tileset == m_tilesets.end() || !id || *id > gidMask)
        return std::nullopt;
    const SpriteOrigin found{tileset->second, *id};
    const Tileset* owner = m_map.tilesetOf(found.gid());
    // It may come from a larger tileset of the same name.
    const bool isBeyond = found.tileset->count != 0 && *id >= found.tileset->count && !sprite.picture.empty();
    if (found.gid() > gidMask || isBeyond || (owner == nullptr ? &noTileset() : owner) != found.tileset)
        return std::nullopt;
    return found;
}

unsigned variantFor(const TileArt& art, std::size_t index)
{
    return art.variants.size() == 1 && !art.turns ? 0 : static_cast<unsigned>(index + 1);
}

TileLegend::TileLegend(const Map& map, TileSprites& sprites, std::vector<TileType>& types, Notices& notices)
    : m_map(map), m_sprites(sprites), m_types(types), m_notices(notices), m_lowEntries(lowGids)
{
    for (const TileTypeIndex type : allTileTypes(types))
        m_typesById[std::string(tileTypeId(types, type))] = type;
    // The type of a pile has a copy of the sprites of its lowest.
    for (const bool ofPiles : {false, true}) {
        for (std::size_t index = 0; index < types.size(); ++index) {
            if ((types[index].id.find('+') != std::string::npos) != ofPiles)
                continue;
            for (const Sprite& sprite : types[index].art.variants)
                m_typesByOrigin.emplace(sprite.origin, firstCustomType + index);
        }
    }
    const std::vector<Gid> gids = gidsInUse(map);
    if (!gids.empty() && map.tilesetOf(gids.front()) == nullptr)
        notices.push_back({Message::tr("no tileset has the tile %1").arg(gids.front())});
    for (const Gid gid : gids)
        learn(gid);
    for (Entry& entry : m_entries)
        finish(entry);
}

TileTypeIndex TileLegend::add(TileType type)
{
    checkTileTypeCount(m_types.size() + 1);
    m_map.files.budget().addText(type.id.size() + type.name.size());
    const auto index = static_cast<TileTypeIndex>(firstCustomType + m_types.size());
    m_typesById[type.id] = index;
    m_types.push_back(std::move(type));
    return index;
}

TileTypeIndex TileLegend::typeNamedBy(const TileMeaning& meaning)
{
    if (const auto known = m_typesById.find(meaning.type); known != m_typesById.end())
        return known->second;
    m_guessed = true;
    return add({.id = meaning.type, .name = meaning.type, .behavesAs = meaning.behavesAs});
}

void TileLegend::noticeChangedBehaviour(const Tileset& tileset, Gid id, TileTypeIndex type)
{
    const Properties& stated = tileset.tile(id).properties;
    for (const auto& [name, value] : behaviourFields(m_types, type)) {
        if (stated.contains(name) && stated.at(name) != value && !std::exchange(m_noticedBehaviour, true))
            m_notices.push_back({Message::tr("a tile’s “%1” is not read; change it in Hexwright").arg(name)});
    }
}

void TileLegend::learn(Gid gid)
{
    const Tileset* found = m_map.tilesetOf(gid);
    const Tileset& tileset = found == nullptr ? noTileset() : *found;
    const Gid id = gid - tileset.firstGid;
    (gid < lowGids ? m_lowEntries[gid] : m_highEntries[gid]) = static_cast<std::uint32_t>(m_entries.size());
    Entry& entry = m_entries.emplace_back(Entry{readTileMeaning(tileset, id)});
    const TileMeaning& meaning = entry.meaning;
    entry.tile.level = static_cast<std::uint8_t>(meaning.level);
    entry.tile.owner = static_cast<std::uint8_t>(meaning.owner);
    if (!tileset.isOurs || meaning.type.empty()) {
        learnPicture(entry, tileset, id);
        return;
    }
    entry.name = meaning.type;
    entry.tile.type = typeNamedBy(meaning);
    entry.tile.look.variant = static_cast<unsigned>(meaning.variant) & unsigned{TileArt::mostVariants};
    entry.tile.look.bare = meaning.bare ? 1 : 0;
    noticeChangedBehaviour(tileset, id, entry.tile.type);
}

void TileLegend::learnPicture(Entry& entry, const Tileset& tileset, Gid id)
{
    entry.name = originOfTile(tileset, id);
    const auto known = m_typesByOrigin.find(entry.name);
    const bool isKnown = known != m_typesByOrigin.end();
    // The type that it names may have been renamed since.
    const bool namesType = !entry.meaning.type.empty() && (!isKnown || m_typesById.contains(entry.meaning.type));
    const TileTypeIndex named = namesType ? typeNamedBy(entry.meaning) : noTile;
    if (namesType)
        entry.holder = named >= firstCustomType ? named : artTypeOf(m_types, named);
    else if (isKnown)
        entry.holder = known->second;
    if (entry.holder != noTile) {
        const std::vector<Sprite>& variants = m_types[entry.holder - firstCustomType].art.variants;
        entry.variant = std::ranges::find(variants, entry.name, &Sprite::origin) - variants.begin();
        if (entry.variant < variants.size())
            return;
    }

    TileType type = m_sprites.typeOf(tileset, id, m_map.layout);
    if (const auto namesake = m_typesById.find(type.id); entry.holder == noTile && namesake != m_typesById.end())
        entry.holder = namesake->second;
    if (entry.holder != noTile && m_types[entry.holder - firstCustomType].art.variants.size() < TileArt::mostVariants) {
        TileType& holder = m_types[entry.holder - firstCustomType];
        entry.variant = holder.art.variants.size();
        holder.art.variants.push_back(type.art.variants.front());
        if (holder.color.empty() && entry.variant == 0)
            holder.color = type.color;
        return;
    }
    while (m_typesById.contains(type.id))
        type.id += '_';
    type.behavesAs = entry.meaning.behavesAs;
    if (namesType && entry.holder == noTile) {
        type.behavesAs = terrainOf(m_types, named);
        type.art.standsIn = true;
    }
    m_guessed = m_guessed || !namesType;
    entry.variant = 0;
    entry.holder = add(std::move(type));
}

/// Once no type gets any more variants.
void TileLegend::finish(Entry& entry) const
{
    if (entry.holder != noTile) {
        const TileType& holder = m_types[entry.holder - firstCustomType];
        const TileTypeIndex builtIn = typeIndexOf(holder.behavesAs);
        const bool standsIn = holder.art.standsIn && artTypeOf(m_types, builtIn) == entry.holder;
        entry.tile.type = standsIn ? builtIn : entry.holder;
        entry.tile.look.variant = variantFor(holder.art, entry.variant) & unsigned{TileArt::mostVariants};
    } else if (const TileArt* art = artOf(m_types, entry.tile.type);
               art != nullptr && entry.meaning.chanceVariant != 0) {
        entry.dice.emplace(*art, m_map.layout.grid);
    }
}

Tile TileLegend::tileOf(Gid gid, Cell cell) const
{
    const Entry& entry = entryOf(gid);
    const GridKind grid = m_map.layout.grid;
    Tile tile = entry.tile;
    if (gid > gidMask || entry.meaning.turn != 0) {
        tile.look = turnedLook(grid, lookOfFlags(grid, gid), entry.meaning.turn);
        tile.look.variant = entry.tile.look.variant;
        tile.look.bare = entry.tile.look.bare;
    }
    if (entry.dice) {
        // One that was painted in Tiled keeps its picture, where chance would give it another.
        Look shown = turnedLook(grid, tile.look, turnAcrossFlips(tile.look, entry.meaning.chanceTurn));
        shown.variant = static_cast<unsigned>(entry.meaning.chanceVariant) & unsigned{TileArt::mostVariants};
        if (entry.dice->lookOn(cell, tile.look) != shown)
            tile.look = shown;
    }
    return tile;
}

} // namespace hexwright::tiled
