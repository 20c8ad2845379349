#include "formats/godot/art_sheet.h"

#include "model/art_origin.h"
#include "render/colors.h"
#include "render/cutout.h"
#include "render/sprite_painter.h"
#include "render/tile_painter.h"
#include "view/art.h"

#include <QBuffer>
#include <QPainter>

#include <bit>

namespace hexwright::godot {
namespace {

constexpr QSize largestArtSheet(4096, 16'384);
constexpr std::size_t mostArtSlots = 32'767; ///< Godot 4 gives a source's id 16 bits
constexpr int slotMargin = 2;

} // namespace

std::vector<PlacedTile> ArtSheet::take(const TileMap& tiles, bool atBottom, const Progress& progress)
{
    std::vector<PlacedTile> placed;
    tiles.forEach([&](Cell cell, Tile tile) {
        progress.check();
        if (tile.look.bare != 0 || overflows())
            return;
        const auto shown = shownSprite(m_scenario.tileTypes, m_scenario.grid, cell, tile);
        placed.push_back(
            {cell, {slotFor(shown ? Tile{.type = shown->type, .look = shown->look} : tile.withoutLook(), atBottom)}});
    });
    return placed;
}

bool ArtSheet::overflows() const
{
    return m_used.width() > largestArtSheet.width() || m_used.height() > largestArtSheet.height() ||
           m_slots.size() > mostArtSlots;
}

const Sprite* ArtSheet::spriteOf(Tile tile) const
{
    return tile.look.variant == 0 ? nullptr : &artOf(m_scenario.tileTypes, tile.type)->variants[tile.look.variant - 1];
}

int ArtSheet::slotFor(Tile tile, bool atBottom)
{
    const auto [known, isNew] =
        m_slotByTile.try_emplace({tile.type, tile.level, tile.owner, std::bit_cast<std::uint16_t>(tile.look), atBottom},
                                 static_cast<int>(m_slots.size()));
    if (!isNew)
        return known->second;

    const Sprite* sprite = spriteOf(tile);
    const bool colored = atBottom && sprite != nullptr && !isFromTileset(*sprite);
    QRectF bounds = sprite == nullptr ? QRectF() : boundsOf(m_layout.tiling, *sprite, tile.look);
    if (sprite == nullptr || colored)
        bounds |= placeOf(m_layout.tiling, {});
    const QRect pixels = QTransform::fromScale(m_layout.scale().x(), m_layout.scale().y())
                             .mapRect(bounds)
                             .toAlignedRect()
                             .adjusted(-slotMargin, -slotMargin, slotMargin, slotMargin);
    // Even, since Godot 4 places a tile by its middle.
    const QSize size(pixels.width() + pixels.width() % 2, pixels.height() + pixels.height() % 2);
    if (m_next.x() + size.width() > largestArtSheet.width())
        m_next = {0, m_used.height()};
    m_slots.push_back({tile, colored, QRect(m_next, size), pixels.topLeft()});
    m_used |= m_slots.back().region;
    m_next.rx() += size.width();
    return known->second;
}

QByteArray ArtSheet::png(const Progress& progress) const
{
    QImage image(m_used.size().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        throw std::bad_alloc();
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Slot& slot : m_slots) {
        progress.check();
        painter.save();
        painter.setClipRect(slot.region);
        painter.translate(slot.region.topLeft() - slot.corner);
        painter.scale(m_layout.scale().x(), m_layout.scale().y());
        if (const Sprite* sprite = spriteOf(slot.tile)) {
            const QColor color = tileColor(m_scenario.tileTypes, slot.tile.type);
            const auto cutout = cutoutOf(m_layout.tiling, *sprite, color);
            if (slot.colored && !cutout->solid)
                paintCutout(painter, *cutoutOf(m_layout.tiling, {}, color), 1);
            painter.setTransform(lookTransform(m_layout.tiling, cutout->cut ? QRectF() : cutout->place, slot.tile.look),
                                 true);
            paintCutout(painter, *cutout, 1); // sealed, so that no seam shows between neighbours
        } else {
            paintTile(painter, m_layout.tiling, m_scenario.tileTypes, slot.tile, Detail::Full);
        }
        painter.restore();
    }
    painter.end();

    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data();
}

} // namespace hexwright::godot
