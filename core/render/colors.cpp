#include "render/colors.h"

#include "qtbase/text.h"

#include <cmath>

namespace hexwright {

QColor seatColor(int seat)
{
    // The first seven are Okabe and Ito's colours for colour-blind readers. Later seats repeat all eight in other
    // shades.
    constexpr auto colors =
        std::to_array<QRgb>({0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7, 0x56b4e9, 0xd55e00, 0xf0e442, 0x6b4a1e});
    if (seat <= 0)
        return {0x40, 0x2f, 0x3c};
    const QColor color(colors[(seat - 1) % colors.size()]);
    const auto lap = (seat - 1) / colors.size();
    return lap == 0 ? color : blend(color, lap == 1 ? Qt::black : Qt::white, 0.4F);
}

QColor tileColor(std::span<const TileType> custom, TileTypeIndex type)
{
    if (type >= firstCustomType) {
        if (const QColor own(qstring(custom[type - firstCustomType].color)); own.isValid())
            return own;
    }
    return {specOf(terrainOf(custom, type)).rgb};
}

QColor inkOn(const QColor& fill)
{
    return 0.3 * fill.redF() + 0.59 * fill.greenF() + 0.11 * fill.blueF() > 0.52 ? boardInk : QColor(Qt::white);
}

QColor blend(const QColor& from, const QColor& to, float share)
{
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share), std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

QColor withAlpha(QColor color, int alpha)
{
    color.setAlpha(alpha);
    return color;
}

} // namespace hexwright
