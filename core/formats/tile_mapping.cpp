#include "formats/tile_mapping.h"

#include "base/spelling.h"
#include "edit/tile_type_merge.h"
#include "formats/tile_piles.h"
#include "links/references.h"
#include "qtbase/text.h"
#include "serial/json_document.h"
#include "serial/json_writer.h"
#include "view/art.h"

#include <QRegularExpression>

#include <set>

namespace hexwright {
namespace {

bool fitsPattern(const std::string& pattern, const std::string& id)
{
    // Not fromWildcard(), to which the slashes and brackets of terrain codes mean something.
    const QString expression = QRegularExpression::escape(qstring(pattern)).replace("\\*", ".*").replace("\\?", ".");
    return QRegularExpression(QRegularExpression::anchoredPattern(expression)).match(qstring(id)).hasMatch();
}

const TileMapping::value_type* entryFor(const TileMapping& mapping, const std::string& id)
{
    if (const auto plain = mapping.find(id); plain != mapping.end())
        return &*plain;
    const TileMapping::value_type* longest = nullptr;
    for (const auto& entry : mapping) {
        if (entry.first.find_first_of("*?") != std::string::npos &&
            (longest == nullptr || entry.first.size() > longest->first.size()) && fitsPattern(entry.first, id))
            longest = &entry;
    }
    return longest;
}

std::optional<Terrain> behaviourIn(std::string_view word)
{
    return sameIgnoringCase(word.substr(0, behavesAsPrefix.size()), behavesAsPrefix)
               ? fromName<Terrain>(word.substr(behavesAsPrefix.size()))
               : std::nullopt;
}

TileMapping mappingOfJson(std::string_view text, Notices& notices)
{
    TileMapping mapping;
    JsonDocument document(text, notices);
    for (const JsonValue entry : document.root().members())
        mapping.emplace(entry.key(), entry.type() == JsonType::Number ? entry.compact() : std::string(entry.text()));
    return mapping;
}

void noteMappedTypes(MapSource& source, TileMapping more)
{
    if (source.files.empty() || more.empty())
        return;
    for (const auto& [id, type] : mappedTypes(source))
        more.emplace(id, more.contains(type) ? more[type] : type);
    JsonLine json;
    for (const auto& [id, type] : more)
        json.add(id, type);
    if (source.files.back().name != mappedTypesFile)
        source.files.push_back({std::string(mappedTypesFile)});
    source.files.back().content = Asset::fromBytes(json.json());
}

class TypeMapper {
public:
    TypeMapper(Scenario& scenario, const TileMapping& mapping)
        : m_scenario(scenario), m_types(scenario.tileTypes), m_mapping(mapping), m_unused(mapping),
          m_hexes(scenario.tiles), m_hasPiles(scenario.source.format == tiledSourceFormat)
    {
    }

    /// Returns the keys that name nothing.
    TileMapping run()
    {
        typeNamedPiles();
        m_hexes = m_scenario.tiles;
        readEntries();
        for (const auto& [type, word] : m_words)
            mapType(type, typeNamed(word, own(type).id));
        removeHexes();
        mergeTileTypes(m_scenario, m_merges);
        editReferences(m_scenario, [&](std::string& name, const Reference& reference) {
            const auto mapped = m_mapped.find(name);
            if (reference.kind == ReferenceKind::TileType && mapped != m_mapped.end() && !mapped->second.empty())
                name = mapped->second;
        });
        giveBehavioursToHexes();
        if (!m_hasPiles) // there each sprite says what it was
            noteMappedTypes(m_scenario.source, m_mapped);
        return m_unused;
    }

private:
    TileType& own(TileTypeIndex type) { return m_types[type - firstCustomType]; }

    void settlePiles(TilePiles& piles, const TilePiles::Choose& choose)
    {
        std::vector<const TileMap*> layers;
        for (const DecorationLayer& layer : m_scenario.layers) {
            if (m_hasPiles && layer.visible && layer.opacity > 0 && !layer.below)
                layers.push_back(&layer.tiles);
        }
        piles.settle(layers, choose, &m_hexes);
    }

    /// A pile that the mapping names as such gets a type, which is then mapped like any other.
    void typeNamedPiles()
    {
        TilePiles piles(m_scenario);
        settlePiles(piles, [&](const TilePile& pile) {
            const auto* entry = entryFor(m_mapping, pile.id);
            if (entry == nullptr || pile.types.size() == 1)
                return pile.types.front();
            if (!sameIgnoringCase(entry->second, noTileWord))
                return entry->first.find('+') == std::string::npos ? pile.types.front() : piles.typeOf(pile);
            m_unused.erase(entry->first);
            return noTile;
        });
    }

    void readEntries()
    {
        for (std::size_t index = 0; index < m_types.size(); ++index) {
            const auto type = static_cast<TileTypeIndex>(firstCustomType + index);
            const auto* entry = entryFor(m_mapping, own(type).id);
            if (entry != nullptr)
                m_unused.erase(entry->first);
            const auto terrain = entry == nullptr ? std::nullopt : behaviourIn(entry->second);
            if (terrain && std::exchange(own(type).behavesAs, *terrain) != *terrain)
                m_givers.insert(own(type).id);
            if (terrain || entry == nullptr || entry->second == own(type).id)
                m_kept.emplace(own(type).id, type);
            else
                m_words.emplace(type, entry->second);
        }
    }

    [[nodiscard]] TileTypeIndex typeNamed(const std::string& word, const std::string& id) const
    {
        if (const auto terrain = fromName<Terrain>(word))
            return typeIndexOf(*terrain);
        if (const auto kept = m_kept.find(word); kept != m_kept.end())
            return kept->second;
        if (sameIgnoringCase(word, noTileWord))
            return noTile;
        throw Error(
            Message::tr("the mapping makes “%1” a “%2”, which is not one of %3, none, or a tile that stays as it is")
                .arg(id)
                .arg(word)
                .arg(joined(namesOf(Terrain{}))));
    }

    void mapType(TileTypeIndex type, TileTypeIndex into)
    {
        const std::size_t sprites = own(type).art.variants.size();
        if (into == noTile && sprites > 0) {
            own(type).art.decoration = true;
            m_removed.insert(type);
            return;
        }
        const std::string id(into == noTile ? "" : tileTypeId(m_types, into));
        const TileArt* art = artOf(m_types, into);
        std::size_t& added = m_joinedSprites[into];
        const bool fits = (art == nullptr ? 0 : art->variants.size()) + added + sprites <= TileArt::mostVariants;
        if (into != noTile && behaviourOf(m_types, type) != behaviourOf(m_types, into))
            m_givers.insert(fits ? id : own(type).id);
        if (!fits) {
            behaveLike(own(type), m_types, into);
            return;
        }
        added += sprites;
        m_merges.emplace(type, into);
        m_mapped.emplace(own(type).id, id);
    }

    void removeHexes()
    {
        if (m_removed.empty())
            return;
        m_hexes.forEach([&](Cell cell, Tile tile) {
            if (!m_removed.contains(tile.type))
                return;
            m_scenario.tiles.set(cell, {});
            if (tile.look.bare == 0)
                backdropOf(m_scenario).set(cell, {.type = tile.type, .look = tile.look});
        });
    }

    void giveBehavioursToHexes()
    {
        TilePiles piles(m_scenario);
        const auto gives = [&](TileTypeIndex type) { return m_givers.contains(tileTypeId(m_types, type)); };
        if (!m_givers.empty() || !m_removed.empty())
            settlePiles(piles, [&](const TilePile& pile) { return piles.typeByBehaviour(pile, gives); });
    }

    Scenario& m_scenario;
    std::vector<TileType>& m_types;
    const TileMapping& m_mapping;
    TileMapping m_unused;
    TileMap m_hexes; ///< only these cells can be hexes afterwards
    bool m_hasPiles;
    std::map<std::string, TileTypeIndex> m_kept;
    std::map<TileTypeIndex, std::string> m_words; ///< of the types that are not kept
    std::set<std::string, std::less<>> m_givers;  ///< the types that stand for a behaviour which the mapping gave
    std::set<TileTypeIndex> m_removed;            ///< their pictures stay
    std::map<TileTypeIndex, std::size_t> m_joinedSprites;
    TileTypeMerges m_merges;
    TileMapping m_mapped;
};

} // namespace

TileMapping readTileMapping(const QString& path)
{
    TileMapping mapping;
    Notices notices;
    readFileWith(path, notices,
                 [&](const QByteArray& bytes) { mapping = mappingOfJson(stringView(utf8Text(bytes)), notices); });
    return mapping;
}

TileMapping mappedTypes(const MapSource& source)
{
    if (source.files.empty() || source.files.back().name != mappedTypesFile)
        return {};
    Notices notices;
    return mappingOfJson(source.files.back().content.bytes(), notices);
}

Notices mapTileTypes(Scenario& scenario, const TileMapping& mapping)
{
    Scenario mapped = scenario;
    Notices notices;
    for (const auto& [key, word] : TypeMapper(mapped, mapping).run())
        notices.push_back({Message::tr("the mapping names “%1”, which is no tile type here").arg(key)});
    scenario = std::move(mapped);
    return notices;
}

} // namespace hexwright
