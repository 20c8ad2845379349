#include "render/card_art.h"

#include "render/colors.h"
#include "render/icons.h"
#include "render/layout_style.h"
#include "render/marks_painter.h"
#include "render/pictures.h"
#include "render/shapes.h"
#include "render/token_painter.h"

#include <QPainter>

namespace hexwright {
namespace {

/// Where the image ends short of `reach`, its mirror image goes on.
void paintWithMirrors(QPainter& painter, const QImage& image, const QRectF& whole, const QRectF& reach)
{
    // They overlap a little, so that no seam shows.
    const QRectF axes = grown(whole, -1);
    const std::array xs{axes.left(), axes.right(), 0.0};
    const std::array ys{axes.top(), axes.bottom(), 0.0};
    const std::array across{reach.left() < whole.left() - 0.5, reach.right() > whole.right() + 0.5, true};
    const std::array down{reach.top() < whole.top() - 0.5, reach.bottom() > whole.bottom() + 0.5, true};
    for (std::size_t row = 0; row < down.size(); ++row) {
        for (std::size_t column = 0; column < across.size(); ++column) {
            if (!down[row] || !across[column])
                continue;
            painter.save();
            painter.translate(2 * xs[column], 2 * ys[row]);
            painter.scale(column == 2 ? 1 : -1, row == 2 ? 1 : -1);
            painter.drawImage(whole, image);
            painter.restore();
        }
    }
}

/// With how much larger it is drawn than a figure's, which fills its cell.
std::pair<std::string_view, double> emblemIconOf(const Card& card, int stage)
{
    switch (card.kind) {
    case CardKind::Hero:
    case CardKind::Drone:
    case CardKind::Critter: return {iconOf({.kind = tokenKindOf(card.kind), .stage = stage}), 1.3};
    case CardKind::Breeder: return {iconOf({.kind = TokenKind::Breeder}), 1.2};
    case CardKind::Unit: return {emblemOf(card), 0.9};
    case CardKind::Equipment: return {"stat-builds", 0.7};
    case CardKind::Item:
    case CardKind::Loot: return {"loot", 1.6};
    case CardKind::Event: return {"concealed", 1.3};
    case CardKind::Trap: return {"trap", 1.4};
    case CardKind::Status:
    case CardKind::Other: break;
    }
    return {"nexus", 1.4};
}

} // namespace

bool paintRunningOn(QPainter& painter, const Picture& picture, const QRectF& place, const QRectF& reach)
{
    const QImage image = imageToFill(painter, picture, place);
    if (!image.isNull())
        paintWithMirrors(painter, image, placeOfPicture(image.size(), picture.framing, place), reach);
    return !image.isNull();
}

void paintStretched(QPainter& painter, const Picture& picture, const QRectF& place, const QRectF& reach)
{
    if (const QImage image = imageToFill(painter, picture, place); !image.isNull())
        paintWithMirrors(painter, image, place, reach);
}

void paintCardEmblem(QPainter& painter, const Card& card, int stage, const QRectF& place, const QColor& tint)
{
    const double radius = std::min(place.width(), place.height()) / 2;
    painter.save();
    painter.translate(place.center());
    painter.scale(radius, radius);
    if (card.kind == CardKind::Status) {
        painter.scale(3, 3);
        paintStatus(painter, {.label = card.title()}, {}, 0.5);
    } else {
        const auto [icon, scale] = emblemIconOf(card, stage);
        paintIconAt(painter, icon, {}, scale, tint);
    }
    painter.restore();
}

void paintStandInArt(QPainter& painter, const Card& card, int stage, const QRectF& place, const QRectF& reach)
{
    constexpr double smallestEmblem = 50;
    const QColor color = colorOfKind(card.kind);
    const double side = 0.7 * std::min(place.width(), place.height());
    // In a tall box, words are likely to lie over its foot.
    const QPointF centre(place.center().x(),
                         std::min(place.center().y(), place.top() + 0.5 * std::max(place.width(), 630.0)));
    QRectF emblem(0, 0, std::min(side, 300.0), std::min(side, 300.0));
    emblem.moveCenter(centre);

    // Discs, since printers and PDF viewers differ over gradients.
    painter.fillRect(reach, blend(color, Qt::white, 0.42F));
    painter.setPen(Qt::NoPen);
    for (int ring = 5; ring > 0; --ring) {
        painter.setBrush(blend(color, Qt::white, 0.9F - 0.08F * static_cast<float>(ring)));
        const double radius = (0.42 + 0.2 * ring) * std::max(emblem.width(), 200.0);
        painter.drawEllipse(centre, radius, radius);
    }
    paintHexNet(painter, centre, 44, reach, withAlpha(Qt::white, 60));
    if (side >= smallestEmblem)
        paintCardEmblem(painter, card, stage, emblem, color);
}

void paintHexNet(QPainter& painter, QPointF centre, double radius, const QRectF& reach, const QColor& color)
{
    const QTransform onCard(radius, 0, 0, radius, centre.x(), centre.y());
    const QPolygonF hex = cellShape(Tiling(), 0.92);
    QPainterPath net;
    forEachCellIn(Tiling(), grown(onCard.inverted().mapRect(reach), 1), [&](Cell /*cell*/, QPointF at) {
        net.addPolygon(onCard.map(hex.translated(at)));
        net.closeSubpath();
    });
    painter.strokePath(net, QPen(color, 2));
}

} // namespace hexwright
