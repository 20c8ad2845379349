#pragma once

#include "model/art_origin.h"
#include "render/cutout.h"
#include "view/art.h"

namespace hexwright {

/// The art of a board's tile types, ready to be asked for on every cell. A picture is decoded when the first of its
/// sprites is needed, and all of them are cut out then, so no sheet is decoded twice.
class ArtSet {
public:
    /// Numbers the set's sprites.
    using Slot = std::uint32_t;

    /// The art of one type.
    struct Dress {
        const TileArt* art;
        VariantDice dice;
        double reach;
        Slot colorSlot; ///< a cell of the type's colour. Its variants follow, and then its edges

        [[nodiscard]] Slot variantSlot(Look look) const { return colorSlot + look.variant; }
        [[nodiscard]] Slot edgeSlot(std::size_t edge) const
        {
            return colorSlot + static_cast<Slot>(1 + art->variants.size() + edge);
        }
    };

    ArtSet() = default;
    /// `custom` must outlive it.
    ArtSet(Tiling tiling, std::span<const TileType> custom);

    /// Null if the type looks as in the rules view.
    [[nodiscard]] const Dress* dressOf(TileTypeIndex type) const
    {
        return type < m_dressOfType.size() && m_dressOfType[type] >= 0 ? &m_dresses[m_dressOfType[type]] : nullptr;
    }
    [[nodiscard]] bool hasBorders() const { return m_borderReach > 0; }
    /// How far a border goes from the centre of its tile.
    [[nodiscard]] double borderReach() const { return m_borderReach; }
    /// How far from its centre a tile of the type, or of any, is painted.
    [[nodiscard]] double reachOf(TileTypeIndex type) const;
    [[nodiscard]] double reach() const { return m_reach; }

    const Cutout& cutout(Slot slot);
    /// Whether a variant needs its type's colour under it where nothing else is. A tile must not look like a hole,
    /// unless it did in the program that it came from.
    bool needsColor(Slot slot) { return !cutout(slot).solid && !isFromTileset(*m_held[slot].sprite); }
    /// What a tile adds to its cell from afar, premultiplied. Where chance picks the variant, it is their mean.
    QRgb meanOf(const Dress& dress, Look look, bool colored);

private:
    struct Held {
        const Sprite* sprite;
        QColor color;
        CutoutPointer cutout;
    };

    void survey();

    Tiling m_tiling;
    std::vector<Dress> m_dresses;
    std::vector<int> m_dressOfType;
    double m_borderReach = 0;
    double m_reach = 1;

    std::vector<Held> m_held;
    std::multimap<std::string_view, Slot> m_slotsOfPicture;
    qint64 m_mostPixels = 0; ///< of one sprite
};

} // namespace hexwright
