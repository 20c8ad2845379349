#include "edit/tile_type_merge.h"

#include "base/error.h"
#include "links/references.h"
#include "view/art.h"

namespace hexwright {
namespace {

/// What becomes of the tiles of one type.
struct TypeFate {
    TileTypeIndex type = noTile;
    std::optional<VariantDice> dice;   ///< of the art that they showed, if chance would now give them another picture
    std::vector<std::size_t> variants; ///< the new number of each that it had
    bool losesLook = false;
};

class TypeMerger {
public:
    explicit TypeMerger(const ScenarioBody& scenario)
        : m_before(scenario), m_types(scenario.tileTypes), m_fates(firstCustomType + m_types.size()),
          m_gone(m_fates.size())
    {
        for (std::size_t type = 0; type < m_fates.size(); ++type)
            m_fates[type].type = static_cast<TileTypeIndex>(type);
        for (TileTypeIndex type = 1; type < firstCustomType; ++type)
            m_standIns.at(type) = artTypeOf(m_types, type);
    }

    void merge(TileTypeIndex from, TileTypeIndex into)
    {
        TileType& type = own(from);
        TypeFate& fate = m_fates[from];
        fate.type = into;
        const TileTypeIndex holder = into >= firstCustomType ? into : m_standIns.at(into);
        if (holder == from)
            return;
        leaveStandingIn(from);
        fate.losesLook = type.art.variants.empty() || into == noTile;
        if (holder == noTile && !fate.losesLook) {
            type.behavesAs = terrainOf(m_types, into);
            type.art.standsIn = true;
            m_standIns.at(into) = from;
            return;
        }
        m_gone[from] = true;
        if (!fate.losesLook)
            addVariants(from, holder);
    }

    void finish(ScenarioBody& scenario)
    {
        std::vector<TileType> kept;
        std::vector<TileTypeIndex> numbers(m_fates.size());
        for (std::size_t type = 0; type < numbers.size(); ++type) {
            numbers[type] = static_cast<TileTypeIndex>(type < firstCustomType ? type : firstCustomType + kept.size());
            if (type >= firstCustomType && !m_gone[type])
                kept.push_back(std::move(own(type)));
        }
        for (TypeFate& fate : m_fates)
            fate.type = numbers[fate.type];
        follow(scenario.tiles);
        for (DecorationLayer& layer : scenario.layers)
            follow(layer.tiles);
        scenario.tileTypes = std::move(kept);
    }

private:
    TileType& own(std::size_t type) { return m_types.at(type - firstCustomType); }

    /// Its pictures go elsewhere, so the built-in tiles that showed them are plain again.
    void leaveStandingIn(TileTypeIndex type)
    {
        for (TileTypeIndex builtIn = 1; builtIn < firstCustomType; ++builtIn) {
            if (m_standIns.at(builtIn) == type) {
                m_standIns.at(builtIn) = noTile;
                m_fates[builtIn].losesLook = true;
            }
        }
    }

    void pin(TileTypeIndex type)
    {
        const TileArt* art = m_fates[type].dice ? nullptr : artOf(m_before.tileTypes, type);
        if (art != nullptr)
            m_fates[type].dice.emplace(*art, m_before.grid);
    }

    void addVariants(TileTypeIndex from, TileTypeIndex holder)
    {
        pin(from);
        pin(holder);
        if (const TileTypeIndex builtIn = typeIndexOf(own(holder).behavesAs); m_standIns.at(builtIn) == holder)
            pin(builtIn);
        std::vector<Sprite>& variants = own(holder).art.variants;
        for (const Sprite& sprite : own(from).art.variants) {
            const auto number = static_cast<std::size_t>(std::ranges::find(variants, sprite) - variants.begin()) + 1;
            if (number > TileArt::mostVariants) {
                throw Error(Message::tr("the tile type “%1” would have more pictures than the limit of %2")
                                .arg(own(holder).title())
                                .arg(TileArt::mostVariants));
            }
            if (number > variants.size())
                variants.push_back(sprite);
            m_fates[from].variants.push_back(number);
        }
    }

    void follow(TileMap& tiles) const
    {
        TileMap(tiles).forEach([&](Cell cell, Tile tile) {
            const TypeFate& fate = m_fates[tile.type];
            tile.type = fate.type;
            if (fate.losesLook)
                tile.look = {.bare = tile.look.bare};
            else if (fate.dice && tile.look.bare == 0)
                tile.look = fate.dice->lookOn(cell, tile.look);
            if (tile.look.variant != 0 && tile.look.variant <= fate.variants.size())
                tile.look.variant = fate.variants[tile.look.variant - 1] & unsigned{TileArt::mostVariants};
            tiles.set(cell, tile);
        });
    }

    const ScenarioBody& m_before;
    std::vector<TileType> m_types;
    // By TileTypeIndex.
    std::vector<TypeFate> m_fates;
    std::vector<bool> m_gone;
    std::array<TileTypeIndex, firstCustomType> m_standIns{};
};

} // namespace

void mergeTileTypes(ScenarioBody& scenario, const TileTypeMerges& merges)
{
    if (merges.empty())
        return;
    TypeMerger merger(scenario);
    std::map<std::string, std::string> ids;
    for (const auto& [from, into] : merges) {
        merger.merge(from, into);
        if (into != noTile)
            ids.emplace(tileTypeId(scenario.tileTypes, from), tileTypeId(scenario.tileTypes, into));
    }
    merger.finish(scenario);
    editReferences(scenario, [&](std::string& name, const Reference& reference) {
        if (const auto id = ids.find(name); id != ids.end() && reference.kind == ReferenceKind::TileType)
            name = id->second;
    });
}

} // namespace hexwright
