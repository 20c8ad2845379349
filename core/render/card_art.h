#pragma once

#include "model/card.h"

#include <QRectF>

class QColor;
class QPainter;

namespace hexwright {

// The pictures of a card. Each runs on over all of `reach`, which holds its own place, and which the caller clips.

/// As it is framed in `place`. False, with nothing painted, if there is none to show.
bool paintRunningOn(QPainter& painter, const Picture& picture, const QRectF& place, const QRectF& reach);
/// All of it, stretched over `place`.
void paintStretched(QPainter& painter, const Picture& picture, const QRectF& place, const QRectF& reach);

/// What the card's token shows for want of a picture, in the middle of `place`. See evolutionStages() for `stage`.
void paintCardEmblem(QPainter& painter, const Card& card, int stage, const QRectF& place, const QColor& tint);
/// That emblem on a ground of hexes.
void paintStandInArt(QPainter& painter, const Card& card, int stage, const QRectF& place, const QRectF& reach);

/// Outlines of hexes, one of them round `centre`.
void paintHexNet(QPainter& painter, QPointF centre, double radius, const QRectF& reach, const QColor& color);

} // namespace hexwright
