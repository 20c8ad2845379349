#pragma once

#include "model/layout_choice.h"
#include "render/card_face.h"

class QTransform;

namespace hexwright {

/// How well a card's texts came out.
struct CardFit {
    double points = legiblePoints; ///< less, if one had to be set so small on a card of its true size
    bool whole = true;             ///< false if one is cut off even at the smallest size
    std::u32string lettersWithoutFont;
};

/// In millimetres, as it is cut.
QSizeF sizeOf(const CardLayout& layout);

/// From the units of a layout to those of `target`, in whose middle the card lies as large as fits.
QTransform cardTransform(const CardLayout& layout, const QRectF& target);

// Each paints such a card on any paint device. With a `bleed`, in millimetres of the card, the corners are square and
// all that touches the edge runs on so far outside.

/// `deckName` is for the layout's box of that field, by which cut cards are sorted.
CardFit paintCard(QPainter& painter, const Card& card, const CardLayout& layout, const Glossary& glossary,
                  const QRectF& target, double bleed = 0, const QString& deckName = {});
/// A back without a picture shows the deck's name.
void paintCardBack(QPainter& painter, const CardLayout& layout, const QString& deckName, const QRectF& target,
                   double bleed = 0);

} // namespace hexwright
