#pragma once

#include "render/card_content.h"
#include "render/fitted_text.h"

namespace hexwright {

/// The smallest text that players can be asked to read.
constexpr int legiblePoints = 6;
/// A face is laid out in tenths of a millimetre.
constexpr double cardUnitsInAPoint = 254.0 / 72;

QRectF rectOf(const Box& box);

/// A card in a layout: which boxes it has, and where they come to lie. What it is made from must outlive it.
class CardFace {
public:
    CardFace(const Card& card, const CardLayout& layout, const Glossary& glossary, const QString& deckName = {});

    [[nodiscard]] const CardContent& content() const { return m_content; }
    /// One for each box. That of a box with nothing to show is null.
    [[nodiscard]] const std::vector<QRectF>& places() const { return m_places; }
    /// Of the last box that has the card's own picture, or null.
    [[nodiscard]] QRectF placeOfArt() const;

    [[nodiscard]] FittedText::Style styleOf(const LayoutBox& box) const;
    [[nodiscard]] FittedText textOf(const LayoutBox& box) const;
    /// Null if the box has none. An icon box may repeat it.
    [[nodiscard]] IconPainter iconOf(const LayoutBox& box) const;

    // In the face's units.
    static int fontSizeOf(const LayoutBox& box);
    static QMarginsF paddingOf(const LayoutBox& box);

    /// It has a cell for each of the card's numbers.
    static bool hasCells(const LayoutBox& box) { return box.kind == BoxKind::Number && box.field == "stats"; }
    /// The cells of such a box: in rows if it is wide, and else in a column.
    static std::vector<QRectF> cellsOf(const LayoutBox& box, const QRectF& place, int count);

private:
    [[nodiscard]] bool shows(const LayoutBox& box) const;
    [[nodiscard]] double wantedGrowthOf(const LayoutBox& box, int textSize) const;
    /// How much higher than it was designed the column of boxes that flow can be.
    [[nodiscard]] double roomAbove(const QRectF& top) const;
    /// By the index of a box, but for the giver's. Together they grow by no more than `room`.
    [[nodiscard]] std::vector<double> growthIn(std::span<const std::size_t> column, std::size_t giver,
                                               double room) const;
    void flow();

    const Card& m_card;
    const CardLayout& m_layout;
    CardContent m_content;
    std::vector<QRectF> m_places;
};

} // namespace hexwright
