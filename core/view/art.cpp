#include "view/art.h"

#include "base/hash.h"

namespace hexwright {

TileTypeIndex artTypeOf(std::span<const TileType> custom, TileTypeIndex type)
{
    if (type == noTile)
        return noTile;
    if (type >= firstCustomType)
        return custom[type - firstCustomType].art.variants.empty() ? noTile : type;
    const auto standIn = std::ranges::find_if(custom, [&](const TileType& own) {
        return own.art.standsIn && !own.art.variants.empty() && typeIndexOf(own.behavesAs) == type;
    });
    return standIn == custom.end() ? noTile : static_cast<TileTypeIndex>(firstCustomType + (standIn - custom.begin()));
}

const TileArt* artOf(std::span<const TileType> custom, TileTypeIndex type)
{
    const TileTypeIndex shown = artTypeOf(custom, type);
    return shown == noTile ? nullptr : &custom[shown - firstCustomType].art;
}

bool hasArt(const BoardView& board)
{
    return std::ranges::any_of(board.tileTypes, [](const TileType& type) { return !type.art.variants.empty(); }) ||
           std::ranges::any_of(board.layers, [](const DecorationLayer& layer) { return !layer.tiles.empty(); });
}

BoardView withoutArt(BoardView board)
{
    for (TileType& type : board.tileTypes)
        type.art = {};
    board.layers.clear();
    return board;
}

std::uint64_t chanceOn(Cell cell)
{
    Hasher hasher;
    hasher.add(cell.q, cell.r);
    return hasher.value();
}

VariantDice::VariantDice(const TileArt& art, GridKind grid)
    : m_turns(art.turns ? static_cast<unsigned>(directions(grid).size()) : 1)
{
    std::uint64_t sum = 0;
    for (const Sprite& sprite : art.variants) {
        if (m_weightUpTo.size() == TileArt::mostVariants)
            break;
        sum += static_cast<std::uint64_t>(std::max(sprite.weight, 0));
        m_weightUpTo.push_back(sum);
    }
}

Look VariantDice::lookOn(Cell cell, Look own) const
{
    if (m_weightUpTo.empty() || (own.variant != 0 && own.variant <= m_weightUpTo.size()))
        return own;
    const std::uint64_t chance = chanceOn(cell);
    own.variant = 1;
    if (const std::uint64_t sum = m_weightUpTo.back(); sum > 0) {
        const auto picked = std::ranges::upper_bound(m_weightUpTo, (chance >> 16U) % sum);
        own.variant = static_cast<std::uint16_t>(picked - m_weightUpTo.begin() + 1) & 1023U;
    }
    if (m_turns > 1)
        own.turn = ((own.turn + (chance & 0xffffU)) % m_turns) & 7U;
    return own;
}

std::optional<ShownSprite> shownSprite(std::span<const TileType> custom, GridKind grid, Cell cell, Tile tile)
{
    const TileTypeIndex type = artTypeOf(custom, tile.type);
    if (type == noTile || tile.look.bare != 0)
        return std::nullopt;
    const TileArt& art = custom[type - firstCustomType].art;
    const Look look = VariantDice(art, grid).lookOn(cell, tile.look);
    return ShownSprite{type, &art.variants[look.variant - 1], look};
}

void dropPictureOfBareTile(std::vector<DecorationLayer>& layers, Cell cell, Tile old)
{
    if (old.look.bare == 0)
        return;
    for (DecorationLayer& layer : layers) {
        if (layer.tiles.at(cell).type == old.type)
            layer.tiles.set(cell, {});
    }
}

void showChangedTile(BoardView& board, Cell cell, TileTypeIndex type)
{
    const Tile old = board.tiles.at(cell);
    if (old.type == type)
        return;
    board.tiles.set(cell, {type, old.level, old.owner});
    dropPictureOfBareTile(board.layers, cell, old);
}

} // namespace hexwright
