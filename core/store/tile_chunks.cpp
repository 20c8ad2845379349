#include "store/tile_chunks.h"

#include "grid/hex.h"
#include "model/limits.h"
#include "model/without_art.h"
#include "store/records.h"

#include <QtEndian>

namespace hexwright {
namespace {

constexpr int tilesInChunk = TileMap::chunkSide * TileMap::chunkSide;
constexpr int bytesInTile = 4; // type (two, the low one first), level, owner
constexpr int bytesInChunk = tilesInChunk * bytesInTile;

// The looks follow the tiles, in a chunk that has any.
constexpr int bytesInLook = 2;
constexpr int bytesWithLooks = bytesInChunk + tilesInChunk * bytesInLook;

quint16 bitsOf(Look look)
{
    return look.variant | look.flippedAcross << 10 | look.flippedDown << 11 | look.turn << 12 | look.bare << 15;
}

Look lookOfBits(quint16 bits)
{
    const auto part = [&](int first, int count) {
        return static_cast<std::uint16_t>(bits >> first & ((1 << count) - 1));
    };
    return {part(0, 10), part(10, 1), part(11, 1), part(12, 3), part(15, 1)};
}

QByteArray bytesOf(const TileMap::Chunk& chunk)
{
    const bool withLooks = hasLooks(chunk);
    QByteArray bytes(withLooks ? bytesWithLooks : bytesInChunk, Qt::Uninitialized);
    char* next = bytes.data();
    for (const Tile tile : chunk.tiles) {
        qToLittleEndian(tile.type, next);
        next[2] = static_cast<char>(tile.level);
        next[3] = static_cast<char>(tile.owner);
        next += bytesInTile;
    }
    for (const Tile tile : std::span(chunk.tiles).first(withLooks ? tilesInChunk : 0)) {
        qToLittleEndian(bitsOf(tile.look), next);
        next += bytesInLook;
    }
    return bytes;
}

Tile tileInBytes(const QByteArray& bytes, int slot)
{
    const char* at = bytes.constData() + slot * bytesInTile;
    Tile tile{qFromLittleEndian<TileTypeIndex>(at), static_cast<std::uint8_t>(at[2]), static_cast<std::uint8_t>(at[3])};
    if (bytes.size() == bytesWithLooks)
        tile.look = lookOfBits(qFromLittleEndian<quint16>(bytes.constData() + bytesInChunk + slot * bytesInLook));
    return tile;
}

Error badChunk(Cell corner)
{
    return damaged(Message::tr("the tiles near %1 are not as they were saved").arg(cellText(corner)));
}

/// Empty if it is missing or damaged.
QByteArray selectChunk(Database& database, const QString& hash)
{
    const QByteArray packed = database.value("SELECT tiles FROM tile_chunks WHERE hash = ?", {hash}).toByteArray();
    // qUncompress() believes the length in the first four bytes, and has no limit of its own.
    const int size = packed.size() > 4 ? qFromBigEndian<qint32>(packed.constData()) : 0;
    const bool plausible = (size == bytesInChunk || size == bytesWithLooks) && packed.size() < 2 * size;
    const QByteArray bytes = plausible ? qUncompress(packed) : QByteArray();
    return bytes.size() == size && contentHash(bytes) == hash ? bytes : QByteArray();
}

} // namespace

Rows chunkRows(const TileMap& tiles)
{
    Rows rows;
    for (const auto& [key, chunk] : tiles.chunks())
        rows.push_back({key.q * TileMap::chunkSide, key.r * TileMap::chunkSide, contentHash(bytesOf(*chunk))});
    return rows;
}

void insertChunks(Database& database, const TileMap& tiles, const Rows& rows)
{
    auto row = rows.begin();
    for (const auto& [key, chunk] : tiles.chunks()) {
        const QVariant& hash = row++->last();
        if (selectChunk(database, hash.toString()).isEmpty()) {
            database.run("INSERT INTO tile_chunks (hash, tiles) VALUES (?, ?) "
                         "ON CONFLICT DO UPDATE SET tiles = excluded.tiles",
                         {hash, qCompress(bytesOf(*chunk))});
        }
    }
}

void selectChunks(Database& database, const Rows& rows, const ScenarioBody& scenario, TileMap& tiles)
{
    const std::size_t types = firstCustomType + scenario.tileTypes.size();
    MapSizeGuard guard(scenario.grid);
    for (const Row& row : rows) {
        const Cell corner{row[0].toInt(), row[1].toInt()};
        const QByteArray bytes = selectChunk(database, row[2].toString());
        if (bytes.isEmpty())
            throw badChunk(corner);
        for (int slot = 0; slot < tilesInChunk; ++slot) {
            const Tile tile = tileInBytes(bytes, slot);
            if (!tile.exists())
                continue;
            if (tile.type >= types || tile.owner > limits::seats || tile.look.turn >= hexDirections.size())
                throw badChunk(corner);
            const Cell cell = corner + Cell{slot / TileMap::chunkSide, slot % TileMap::chunkSide};
            guard.include(cell);
            tiles.set(cell, tile);
        }
    }
}

} // namespace hexwright
