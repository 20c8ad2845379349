#include "formats/tiled/conversion.h"
#include "formats/tiled/fields.h"
#include "formats/tiled/tile_art.h"
#include "qtbase/text.h"
#include "serial/json_document.h"
#include "serial/json_fields.h"
#include "serial/json_writer.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace hexwright::tiled {
namespace {

/// Numbers each pile of tiles that the layers make on a cell. 0 is the empty pile.
class Stacks {
public:
    std::uint32_t with(std::uint32_t stack, Gid top)
    {
        if (top == 0 || m_stacks[stack].second == top)
            return stack;
        std::uint32_t& number =
            stack == 0 && top < m_alone.size() ? m_alone[top] : m_numbers[quint64{stack} << 32U | top];
        if (number == 0) {
            if (m_stacks.size() > std::size_t{limits::mapSide} * limits::mapSide)
                checkTileTypeCount(m_stacks.size());
            number = static_cast<std::uint32_t>(m_stacks.size());
            m_stacks.emplace_back(stack, top);
        }
        return number;
    }

    /// The lowest first.
    [[nodiscard]] std::vector<Gid> tilesOf(std::uint32_t stack) const
    {
        std::vector<Gid> gids;
        for (; stack != 0; stack = m_stacks[stack].first)
            gids.push_back(m_stacks[stack].second);
        std::ranges::reverse(gids);
        return gids;
    }

    [[nodiscard]] std::size_t size() const { return m_stacks.size(); }

private:
    std::vector<std::pair<std::uint32_t, Gid>> m_stacks{{0, 0}}; ///< what lies below, and the tile on top
    QHash<quint64, std::uint32_t> m_numbers;
    std::array<std::uint32_t, 4096> m_alone{}; ///< a short cut for the usual pile: one tile, of a low number
};

/// What one of Tiled's tiles says of itself.
struct TileMeaning {
    std::string id;
    std::string name;
    bool typed = false; ///< it names its type, as ours do
    Terrain behavesAs{};
    int level = 1;
    int owner = 0;
};

/// Finds or makes the type for each pile.
class TypeFinder {
public:
    TypeFinder(const Map& map, ReadScenario& read, ReadBudget& budget)
        : m_map(map), m_read(read), m_budget(budget), m_art(map, read.notices)
    {
        const std::vector<TileType>& types = read.scenario.tileTypes;
        for (const TileTypeIndex type : allTileTypes(types))
            m_types[std::string(tileTypeId(types, type))] = type;

        static const QRegularExpression unreadable("[^\\p{L}\\p{N}_]+");
        std::set<QString> taken;
        for (const Tileset& tileset : map.tilesets) {
            QString prefix = qstring(tileset.name).toLower().replace(unreadable, "-");
            if (prefix.isEmpty() || !taken.insert(prefix).second)
                prefix += '@' + QString::number(tileset.firstGid);
            m_prefixes[&tileset] = prefix.toStdString();
        }
    }

    Tile tileFor(const std::vector<Gid>& stack)
    {
        TileType type;
        Tile tile;
        for (const Gid gid : stack) {
            const TileMeaning meaning = meaningOf(gid);
            m_budget.addText(meaning.id.size() + meaning.name.size());
            type.id += (type.id.empty() ? "" : "+") + meaning.id;
            type.name += (type.name.empty() ? "" : " + ") + meaning.name;
            if (meaning.typed) {
                if (!specOf(meaning.behavesAs).behaviour.isPlain())
                    type.behavesAs = meaning.behavesAs;
                tile = {noTile, static_cast<std::uint8_t>(meaning.level), static_cast<std::uint8_t>(meaning.owner)};
            }
        }
        std::vector<TileType>& types = m_read.scenario.tileTypes;
        const auto [known, isNew] = m_types.emplace(type.id, firstCustomType + types.size());
        if (isNew) {
            checkTileTypeCount(types.size() + 1);
            m_art.dress(type, stack);
            types.push_back(std::move(type));
            m_read.foreignTiles = true;
        }
        tile.type = known->second;
        return tile;
    }

private:
    void noticeOnce(const Tileset* tileset, Message cause)
    {
        if (m_noticed.insert(tileset).second)
            m_read.notices.push_back({std::move(cause)});
    }

    TileMeaning meaningOf(Gid gid)
    {
        const Tileset* tileset = m_map.tilesetOf(gid);
        if (tileset == nullptr) {
            noticeOnce(tileset, Message::tr("no tileset has the tile %1").arg(gid));
            return {"tile-" + std::to_string(gid), std::to_string(gid)};
        }
        const TilesetTile& tile = m_map.tileOf(gid);
        const std::string number = std::to_string(gid - tileset->firstGid);
        TileMeaning meaning{m_prefixes[tileset] + '-' + number, tile.type};
        if (meaning.name.empty())
            meaning.name = QFileInfo(tile.image).completeBaseName().toStdString();
        if (meaning.name.empty())
            meaning.name = tileset->name + ' ' + number;

        const Properties fields = fieldsFrom(tile.properties, tileFields);
        const auto id = fields.find("tileType");
        meaning.typed = id != fields.end() && id->second.starts_with('"') && id->second != R"("")";
        if (meaning.typed)
            readTyped(fields, meaning);
        if (meaning.typed ? saysMoreThanItsType(fields, meaning.id) : !fields.empty())
            noticeOnce(tileset, Message::tr("the properties of the tiles of “%1” are left out").arg(tileset->name));
        return meaning;
    }

    [[nodiscard]] bool saysMoreThanItsType(const Properties& fields, const std::string& id) const
    {
        const auto others = fields.find("properties");
        if (others == fields.end())
            return false;
        const auto type = m_types.find(id);
        return type == m_types.end() || !std::ranges::includes(behaviourFields(m_read.scenario.tileTypes, type->second),
                                                               fieldsOfJson(others->second));
    }

    static void readTyped(const Properties& properties, TileMeaning& meaning)
    {
        try {
            readJsonPart(jsonProperties(properties), [&](const JsonValue& value) {
                JsonFields fields(value);
                fields.read("level", meaning.level, 0, limits::tileLevel);
                fields.read("owner", meaning.owner, 0, limits::seats);
                fields.read("tileType", meaning.id);
                meaning.behavesAs = fromName<Terrain>(meaning.id).value_or(Terrain{});
                fields.read("behavesAs", meaning.behavesAs);
            });
        } catch (const Error& error) {
            throw Error(error.message(), Message::tr("tile “%1”").arg(meaning.name));
        }
        meaning.name = meaning.id;
    }

    const Map& m_map;
    ReadScenario& m_read;
    ReadBudget& m_budget;
    TileArt m_art;
    std::map<std::string, TileTypeIndex> m_types;
    std::map<const Tileset*, std::string> m_prefixes;
    std::set<const Tileset*> m_noticed;
};

} // namespace

void importTiles(Map& map, const QRect& bounds, ReadScenario& read, ReadBudget& budget)
{
    Stacks stacks;
    const auto columns = static_cast<std::size_t>(bounds.width());
    std::vector<std::uint32_t> stackAt(columns * bounds.height());
    for (const TileLayer& layer : map.tileLayers) {
        for (const Chunk& chunk : layer.chunks) {
            const QRect area = chunk.area & bounds;
            for (int y = area.top(); y <= area.bottom(); ++y) {
                const QPoint inChunk = QPoint(area.left(), y) - chunk.area.topLeft();
                const Gid* gid = &chunk.gids[inChunk.y() * chunk.area.width() + inChunk.x()];
                const std::size_t first = (y - bounds.top()) * columns + (area.left() - bounds.left());
                for (std::uint32_t& stack : std::span(stackAt).subspan(first, area.width()))
                    stack = stacks.with(stack, *gid++);
            }
        }
    }

    map.tileLayers.clear();

    // Types come in the order of their tilesets, wherever the map has them first.
    std::vector<char> used(stacks.size());
    used[0] = 1;
    std::map<std::vector<Gid>, std::uint32_t> sorted;
    for (const std::uint32_t stack : stackAt) {
        if (used[stack] == 0) {
            used[stack] = 1;
            budget.addFields(sorted.emplace(stacks.tilesOf(stack), stack).first->first.size());
            checkTileTypeCount(sorted.size());
        }
    }
    std::vector<Tile> tiles(stacks.size());
    TypeFinder finder(map, read, budget);
    for (const auto& [gids, stack] : sorted)
        tiles[stack] = finder.tileFor(gids);

    auto stack = stackAt.begin();
    for (int y = bounds.top(); y <= bounds.bottom(); ++y) {
        for (int x = bounds.left(); x <= bounds.right(); ++x, ++stack) {
            if (*stack != 0)
                read.scenario.tiles.set(map.layout.cellOf({x, y}), tiles[*stack]);
        }
    }
    checkMapSize(map.layout.grid, read.scenario.tiles);
}

} // namespace hexwright::tiled
