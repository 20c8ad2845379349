#pragma once

#include "model/layout_choice.h"
#include "sentences/glossary.h"

#include <QRectF>
#include <QString>

class QPainter;

namespace hexwright {

/// In millimetres: that of a poker card.
constexpr QSizeF cardSize{63, 88};

/// The smallest text that players can be asked to read.
constexpr int legiblePoints = 6;

/// How well a card's texts came out.
struct CardFit {
    double points = 0; ///< of the smallest, on a card of its true size
    bool whole = true; ///< false if one is cut off even at the smallest size
    std::u32string lettersWithoutFont;
};

/// Paints a card's face as large as fits in the middle of `target`, on any paint device. It shows all that the designer
/// has given the card. Long text is set smaller, and takes room from the picture.
CardFit paintCard(QPainter& painter, const Card& card, const Glossary& glossary, const QRectF& target);

/// In millimetres, as it is cut.
QSizeF sizeOf(const CardLayout& layout);

// Each paints a card, as it is cut, as large as fits in the middle of `target`, on any paint device. With a `bleed`, in
// millimetres of the card, the corners are square and all that touches the edge runs on so far outside.

/// `deckName` is for the layout's box of that field, by which cut cards are sorted.
CardFit paintCard(QPainter& painter, const Card& card, const CardLayout& layout, const Glossary& glossary,
                  const QRectF& target, double bleed = 0, const QString& deckName = {});
/// A back without a picture shows the deck's name.
void paintCardBack(QPainter& painter, const CardLayout& layout, const QString& deckName, const QRectF& target,
                   double bleed = 0);

} // namespace hexwright
