#include "formats/tile_piles.h"

#include "model/limits.h"
#include "view/art.h"

#include <QHash>

#include <set>

namespace hexwright {
namespace {

/// Numbers each pile. 0 is the empty one.
class PileNumbers {
public:
    std::uint32_t with(std::uint32_t pile, TileTypeIndex top)
    {
        if (top == noTile || m_piles[pile].second == top)
            return pile;
        std::uint32_t& number = m_numbers[quint64{pile} << 16U | top];
        if (number == 0) {
            if (m_piles.size() > std::size_t{4} * limits::mapSide * limits::mapSide)
                checkTileTypeCount(m_piles.size());
            number = static_cast<std::uint32_t>(m_piles.size());
            m_piles.emplace_back(pile, top);
        }
        return number;
    }

    [[nodiscard]] TilePile pileOf(std::uint32_t number, std::span<const TileType> custom) const
    {
        std::vector<TileTypeIndex> downwards;
        for (; number != 0; number = m_piles[number].first)
            downwards.push_back(m_piles[number].second);
        TilePile pile;
        for (const TileTypeIndex type : downwards | std::views::reverse) {
            // The lowest may be the type of this very pile.
            const std::string id(tileTypeId(custom, type));
            if (('+' + pile.id + '+').find('+' + id + '+') != std::string::npos)
                continue;
            pile.types.push_back(type);
            pile.id += (pile.id.empty() ? "" : "+") + id;
        }
        return pile;
    }

private:
    std::vector<std::pair<std::uint32_t, TileTypeIndex>> m_piles{{0, noTile}}; ///< what lies below, and the top
    QHash<quint64, std::uint32_t> m_numbers;
};

/// The number of each slot's pile, or 0 where no layer has a part in it.
std::vector<std::uint32_t> pilesInChunk(const ScenarioBody& scenario, std::span<const TileMap* const> layers, Cell key,
                                        PileNumbers& numbers)
{
    std::vector<std::uint32_t> piles(TileMap::chunkSide * TileMap::chunkSide);
    const auto ground = scenario.tiles.chunks().find(key);
    for (const TileMap* layer : layers) {
        const auto chunk = layer->chunks().find(key);
        for (std::size_t slot = 0; chunk != layer->chunks().end() && slot < piles.size(); ++slot) {
            const TileTypeIndex type = chunk->second->tiles[slot].type;
            if (type == noTile ||
                (type >= firstCustomType && scenario.tileTypes[type - firstCustomType].art.decoration))
                continue;
            if (piles[slot] == 0 && ground != scenario.tiles.chunks().end())
                piles[slot] = numbers.with(0, ground->second->tiles[slot].type);
            piles[slot] = numbers.with(piles[slot], type);
        }
    }
    return piles;
}

} // namespace

TileMap& backdropOf(ScenarioBody& scenario)
{
    std::vector<DecorationLayer>& layers = scenario.layers;
    auto layer = std::ranges::find(layers, backdropLayerName, &DecorationLayer::name);
    if (layer == layers.end()) {
        layer = layers.insert(std::ranges::find(layers, false, &DecorationLayer::below),
                              {.name = std::string(backdropLayerName), .below = true});
    }
    return layer->tiles;
}

TilePiles::TilePiles(ScenarioBody& scenario) : m_scenario(scenario)
{
    for (const TileTypeIndex type : allTileTypes(scenario.tileTypes))
        m_types[std::string(tileTypeId(scenario.tileTypes, type))] = type;
}

void TilePiles::settle(std::span<const TileMap* const> layers, const Choose& choose, const TileMap* within)
{
    std::set<Cell> keys;
    for (const TileMap* layer : layers) {
        for (const auto& [key, chunk] : layer->chunks())
            keys.insert(key);
    }
    PileNumbers numbers;
    std::vector<std::optional<TileTypeIndex>> chosen;
    TileMap fallen;
    const auto settleCell = [&](Cell cell, std::uint32_t pile) {
        chosen.resize(std::max<std::size_t>(chosen.size(), pile + 1));
        if (!chosen[pile])
            chosen[pile] = choose(numbers.pileOf(pile, m_scenario.tileTypes));
        Tile tile = m_scenario.tiles.at(cell);
        if (!tile.exists())
            tile.look.bare = 1;
        if (*chosen[pile] == noTile && tile.look.bare == 0)
            fallen.set(cell, {.type = tile.type, .look = tile.look});
        tile.type = *chosen[pile];
        m_scenario.tiles.set(cell, tile);
    };
    for (const Cell key : keys) {
        const std::vector<std::uint32_t> piles = pilesInChunk(m_scenario, layers, key, numbers);
        for (int slot = 0; slot < std::ssize(piles); ++slot) {
            const Cell cell = key * TileMap::chunkSide + Cell{slot / TileMap::chunkSide, slot % TileMap::chunkSide};
            if (piles[slot] != 0 && (within == nullptr || within->contains(cell)))
                settleCell(cell, piles[slot]);
        }
    }
    fallen.forEach([&](Cell cell, Tile tile) { backdropOf(m_scenario).set(cell, tile); });
}

TileTypeIndex TilePiles::typeOf(const TilePile& pile)
{
    if (const auto known = m_types.find(pile.id); known != m_types.end())
        return known->second;
    std::vector<TileType>& types = m_scenario.tileTypes;
    checkTileTypeCount(types.size() + 1);
    TileType type{pile.id};
    for (const TileTypeIndex part : pile.types)
        type.name += (type.name.empty() ? "" : " + ") + tileTypeTitle(types, part).english();
    behaveLike(type, types, pile.types.front());
    if (const TileTypeIndex lowest = artTypeOf(types, pile.types.front()); lowest != noTile) {
        type.color = types[lowest - firstCustomType].color;
        type.art = types[lowest - firstCustomType].art;
        type.art.standsIn = type.art.decoration = false;
    }
    m_copies.addRecords(type.art.variants.size() + type.abilities.size());
    m_copies.addText(type.id.size() + type.name.size());
    types.push_back(std::move(type));
    return m_types[pile.id] = static_cast<TileTypeIndex>(firstCustomType + types.size() - 1);
}

TileTypeIndex TilePiles::typeByBehaviour(const TilePile& pile, const std::function<bool(TileTypeIndex)>& gives)
{
    std::vector<TileType>& types = m_scenario.tileTypes;
    if (m_types.contains(pile.id))
        return typeOf(pile);
    for (const TileTypeIndex higher : pile.types | std::views::drop(1) | std::views::reverse) {
        const TileBehaviour behaviour = behaviourOf(types, higher);
        if (behaviour.isPlain() || !gives(higher))
            continue;
        if (behaviour == behaviourOf(types, pile.types.front()))
            break;
        const TileTypeIndex type = typeOf(pile);
        behaveLike(types[type - firstCustomType], types, higher);
        return type;
    }
    return pile.types.front();
}

void behaveLike(TileType& type, std::span<const TileType> custom, TileTypeIndex other)
{
    const TileType model = other < firstCustomType ? TileType() : custom[other - firstCustomType];
    type.behavesAs = terrainOf(custom, other);
    type.moveCost = model.moveCost;
    type.blocksSight = model.blocksSight;
    type.abilities = model.abilities;
}

} // namespace hexwright
