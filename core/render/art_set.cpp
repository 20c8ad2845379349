#include "render/art_set.h"

#include "render/colors.h"
#include "render/premultiplied.h"
#include "render/sprite_painter.h"

#include <numeric>

namespace hexwright {

ArtSet::ArtSet(Tiling tiling, std::span<const TileType> custom)
    : m_tiling(tiling), m_dressOfType(firstCustomType + custom.size(), -1)
{
    static const Sprite withoutPicture;
    for (std::size_t i = 0; i < custom.size(); ++i) {
        const TileArt& art = custom[i].art;
        if (art.variants.empty())
            continue;
        m_dressOfType[firstCustomType + i] = static_cast<int>(m_dresses.size());
        m_dresses.push_back({&art, VariantDice(art, tiling.grid), reachOfArt(art), static_cast<Slot>(m_held.size())});
        m_reach = std::max(m_reach, m_dresses.back().reach);
        m_borderReach = std::max(m_borderReach, reachOfBorder(art));

        const QColor color = tileColor(custom, static_cast<TileTypeIndex>(firstCustomType + i));
        m_held.push_back({&withoutPicture, color});
        for (const auto* sprites : {&art.variants, &art.edges}) {
            for (const Sprite& sprite : *sprites)
                m_held.push_back({&sprite, color});
        }
    }
    for (TileTypeIndex type = 1; type < firstCustomType; ++type)
        m_dressOfType[type] = m_dressOfType[artTypeOf(custom, type)];
}

double ArtSet::reachOf(TileTypeIndex type) const
{
    const Dress* dress = dressOf(type);
    return dress == nullptr ? 1 : dress->reach;
}

/// Finds which sprites share a picture, and how far the largest must be shrunk for all to fit in memory.
void ArtSet::survey()
{
    constexpr qint64 mostInAll = 24 << 20;
    std::vector<qint64> sizes;
    for (Slot slot = 0; slot < m_held.size(); ++slot) {
        m_slotsOfPicture.emplace(m_held[slot].sprite->picture.key(), slot);
        sizes.push_back(pixelsOf(*m_held[slot].sprite));
    }
    const auto addShrunk = [&](qint64 sum, qint64 size) { return sum + std::min(size, m_mostPixels); };
    m_mostPixels = mostInAll;
    while (m_mostPixels > 1 && std::accumulate(sizes.begin(), sizes.end(), qint64{0}, addShrunk) > mostInAll)
        m_mostPixels /= 2;
}

const Cutout& ArtSet::cutout(Slot slot)
{
    if (m_held[slot].cutout)
        return *m_held[slot].cutout;
    if (m_slotsOfPicture.empty())
        survey();
    const auto load = [&](Held& held) {
        const qint64 mostPixels = pixelsOf(*held.sprite) > m_mostPixels ? m_mostPixels : 0;
        held.cutout = cutoutOf(m_tiling, *held.sprite, held.color, mostPixels);
    };
    if (const Picture& picture = m_held[slot].sprite->picture; picture.empty()) {
        load(m_held[slot]);
    } else {
        for (auto [sharer, end] = m_slotsOfPicture.equal_range(picture.key()); sharer != end; ++sharer)
            load(m_held[sharer->second]);
    }
    return *m_held[slot].cutout;
}

QRgb ArtSet::meanOf(const Dress& dress, Look look, bool colored)
{
    const auto meanOfVariant = [&](Slot variant) {
        const Slot slot = dress.colorSlot + variant;
        return colorOver(cutout(slot).mean, colored && needsColor(slot) ? m_held[slot].color.rgb() : 0);
    };
    const std::vector<Sprite>& variants = dress.art->variants;
    if (look.variant != 0 && look.variant <= variants.size())
        return meanOfVariant(look.variant);
    ColorSum sum;
    for (Slot i = 0; i < variants.size(); ++i)
        sum.add(meanOfVariant(i + 1), std::max(variants[i].weight, 0));
    return sum.weight > 0 ? sum.over(sum.weight) : meanOfVariant(1);
}

} // namespace hexwright
