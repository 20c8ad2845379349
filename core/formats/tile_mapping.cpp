#include "formats/tile_mapping.h"

#include "base/spelling.h"
#include "links/references.h"
#include "qtbase/text.h"
#include "serial/json_document.h"
#include "serial/json_writer.h"

#include <QRegularExpression>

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

TileTypeIndex typeNamed(std::span<const TileType> kept, const std::string& word, const std::string& id)
{
    if (const auto terrain = fromName<Terrain>(word))
        return typeIndexOf(*terrain);
    if (const auto own = findTileType(kept, word))
        return *own;
    if (sameIgnoringCase(word, noTileWord))
        return noTile;
    throw Error(
        Message::tr("the mapping makes “%1” a “%2”, which is not one of %3, none, or a tile that stays as it is")
            .arg(id)
            .arg(word)
            .arg(joined(namesOf(Terrain{}))));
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
    std::vector<TileType> kept;
    std::map<std::string, std::string> words;
    TileMapping unused = mapping;
    for (const TileType& type : scenario.tileTypes) {
        const auto* entry = entryFor(mapping, type.id);
        if (entry == nullptr || entry->second == type.id)
            kept.push_back(type);
        else if (const auto terrain = behaviourIn(entry->second))
            kept.emplace_back(type).behavesAs = *terrain;
        else
            words[type.id] = entry->second;
        if (entry != nullptr)
            unused.erase(entry->first);
    }

    std::map<std::string, TileTypeIndex> keptAt;
    for (const TileType& type : kept)
        keptAt.emplace(type.id, firstCustomType + keptAt.size());
    std::vector<TileTypeIndex> becomes;
    TileMapping mapped;
    for (const TileType& type : scenario.tileTypes) {
        const auto word = words.find(type.id);
        becomes.push_back(word == words.end() ? keptAt.at(type.id) : typeNamed(kept, word->second, type.id));
        if (word != words.end())
            mapped[type.id] = becomes.back() == noTile ? "" : tileTypeId(kept, becomes.back());
    }
    noteMappedTypes(scenario.source, std::move(mapped));
    TileMap(scenario.tiles).forEach([&](Cell cell, Tile tile) {
        if (tile.type >= firstCustomType) {
            tile.type = becomes[tile.type - firstCustomType];
            scenario.tiles.set(cell, tile);
        }
    });
    const EditReference follow = [&](std::string& name, const Reference& reference) {
        const auto word = words.find(name);
        if (reference.kind != ReferenceKind::TileType || word == words.end())
            return;
        if (const TileTypeIndex type = typeNamed(kept, word->second, name); type != noTile)
            name = tileTypeId(kept, type);
    };
    scenario.tileTypes = kept;
    editReferences(scenario, follow);

    Notices notices;
    for (const auto& [key, word] : unused)
        notices.push_back({Message::tr("the mapping names “%1”, which is no tile type here").arg(key)});
    return notices;
}

} // namespace hexwright
