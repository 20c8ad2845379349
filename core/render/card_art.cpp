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

/// A part of an image's width or height, and where it is drawn.
struct ImageBand {
    int first;
    int pixels;
    double from;
    double to;
};

/// All of it comes last. The others overlap that a little, so that no seam shows.
std::vector<ImageBand> bandsOf(const ImageBand& whole, double reachFrom, double reachTo)
{
    std::vector<ImageBand> bands;
    if (reachFrom < whole.from - 0.5)
        bands.push_back({0, 1, reachFrom, whole.from + 1});
    if (reachTo > whole.to + 0.5)
        bands.push_back({whole.pixels - 1, 1, whole.to - 1, reachTo});
    bands.push_back(whole);
    return bands;
}

/// Where the image ends short of `reach`, its outermost pixels go on. A mirror image would end a thin border.
void paintWithEdges(QPainter& painter, const QImage& image, const QRectF& whole, const QRectF& reach)
{
    for (const ImageBand& row :
         bandsOf({0, image.height(), whole.top(), whole.bottom()}, reach.top(), reach.bottom())) {
        for (const ImageBand& column :
             bandsOf({0, image.width(), whole.left(), whole.right()}, reach.left(), reach.right())) {
            const QRect part(column.first, row.first, column.pixels, row.pixels);
            // A PDF holds an image once, but each copy anew.
            painter.drawImage(QRectF(QPointF(column.from, row.from), QPointF(column.to, row.to)),
                              part == image.rect() ? image : image.copy(part));
        }
    }
}

/// With how much larger it is drawn than a figure's, which fills its cell.
std::pair<std::string_view, double> emblemIconOf(const Card& card, int stage)
{
    if (card.ownKind != nullptr)
        return {emblemOf(card), 1.3};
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
        paintWithEdges(painter, image, placeOfPicture(image.size(), picture.framing, place), reach);
    return !image.isNull();
}

void paintStretched(QPainter& painter, const Picture& picture, const QRectF& place, const QRectF& reach)
{
    if (const QImage image = imageToFill(painter, picture, place); !image.isNull())
        paintWithEdges(painter, image, place, reach);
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
