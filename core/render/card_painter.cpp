#include "render/card_painter.h"

#include "render/card_art.h"
#include "render/colors.h"
#include "render/layout_style.h"
#include "render/letters.h"
#include "render/pictures.h"
#include "render/shapes.h"

#include <QPainter>

namespace hexwright {
namespace {

constexpr double cardCornerRadius = 30;

QRectF cutOf(const CardLayout& layout)
{
    return rectOf({0, 0, layout.width, layout.height});
}

QColor colorOr(const QColor& color, const QColor& usual)
{
    return color.isValid() ? color : usual;
}

/// Saves the painter, and readies it for one side of a card. Returns all that is to be painted.
QRectF beginCardSide(QPainter& painter, const CardLayout& layout, const QRectF& target, double bleed)
{
    const QRectF sheet = grown(cutOf(layout), bleed * 10);
    const double radius = bleed > 0 ? 0 : cardCornerRadius;
    QPainterPath edge;
    edge.addRoundedRect(sheet, radius, radius);
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setTransform(cardTransform(layout, target), true);
    painter.setClipPath(edge, Qt::IntersectClip);
    return sheet;
}

class FacePainter {
public:
    FacePainter(QPainter& painter, const Card& card, const CardLayout& layout, const CardFace& face, int stage,
                const QRectF& sheet)
        : m_painter(painter), m_card(card), m_layout(layout), m_face(face), m_stage(stage), m_sheet(sheet)
    {
        for (std::size_t index = 0; index < layout.boxes.size(); ++index) {
            if (layout.boxes[index].field == "picture")
                m_underFrame = index + 1;
        }
    }

    CardFit paint()
    {
        m_painter.fillRect(m_sheet, paper());
        for (std::size_t index = 0; index <= m_layout.boxes.size(); ++index) {
            if (index == m_underFrame)
                paintStretched(m_painter, m_layout.frame, cutOf(m_layout), m_sheet);
            if (index < m_layout.boxes.size() && !m_face.places()[index].isNull())
                paintBox(index);
        }
        std::ranges::sort(m_fit.lettersWithoutFont);
        m_fit.lettersWithoutFont.erase(std::ranges::unique(m_fit.lettersWithoutFont).begin(),
                                       m_fit.lettersWithoutFont.end());
        return m_fit;
    }

private:
    [[nodiscard]] QColor color(const std::string& name) const { return layoutColor(name, m_card.kind); }
    [[nodiscard]] QColor paper() const { return colorOr(color(m_layout.paper), Qt::white); }

    /// Sides that touch the edge lie far outside, and their corners and outlines with them.
    [[nodiscard]] QPainterPath outlineOf(const LayoutBox& box, QRectF place) const
    {
        if (box.shape == BoxShape::Rectangle || box.shape == BoxShape::Rounded) {
            const QRectF outside = grown(m_sheet, cardCornerRadius);
            place.setCoords(place.left() <= 0 ? outside.left() : place.left(),
                            place.top() <= 0 ? outside.top() : place.top(),
                            place.right() >= m_layout.width ? outside.right() : place.right(),
                            place.bottom() >= m_layout.height ? outside.bottom() : place.bottom());
        }
        return boxOutline(box.shape, place);
    }

    /// What the words of a box lie on. Invalid if that is a picture.
    [[nodiscard]] QColor groundOf(std::size_t index) const
    {
        const QPointF middle = m_face.places()[index].center();
        for (std::size_t below = index + 1;; --below) {
            if (below == m_underFrame && cutOf(m_layout).contains(middle)) {
                if (const QColor frame = frameAt(middle); frame.isValid() && frame.alpha() > 127)
                    return frame;
            }
            if (below == 0)
                return paper();
            const LayoutBox& box = m_layout.boxes[below - 1];
            if (!m_face.places()[below - 1].contains(middle))
                continue;
            if (box.kind == BoxKind::Picture)
                return {};
            if (const QColor fill = color(box.fill); fill.isValid() && fill.alpha() > 127)
                return fill;
        }
    }

    [[nodiscard]] QColor frameAt(QPointF point) const
    {
        const QImage frame = imageOf(m_layout.frame, 64);
        return frame.isNull() ? QColor()
                              : frame.pixelColor(qRound(point.x() / m_layout.width * (frame.width() - 1)),
                                                 qRound(point.y() / m_layout.height * (frame.height() - 1)));
    }

    void paintBox(std::size_t index)
    {
        const LayoutBox& box = m_layout.boxes[index];
        const QRectF& place = m_face.places()[index];
        const QColor ground = groundOf(index);
        m_ink = colorOr(color(box.color), ground.isValid() ? inkOn(ground) : Qt::white);
        m_halo = ground.isValid() ? QColor() : inkOn(m_ink);
        if (CardFace::hasCells(box)) {
            paintCells(box, place);
            return;
        }
        const QPainterPath outline = outlineOf(box, place);
        paintFill(box, outline);
        const QRectF inside = place - CardFace::paddingOf(box);
        switch (box.kind) {
        case BoxKind::Text: write(box, m_face.textOf(box), inside); break;
        case BoxKind::Number: paintNumber(box, inside); break;
        case BoxKind::Icon: paintIcons(box, inside); break;
        case BoxKind::Picture: paintArt(box, place, outline); break;
        }
        paintOutline(box, outline);
    }

    void paintFill(const LayoutBox& box, const QPainterPath& outline)
    {
        if (const QColor fill = color(box.fill); fill.isValid())
            m_painter.fillPath(outline, fill);
    }

    void paintOutline(const LayoutBox& box, const QPainterPath& outline)
    {
        if (const QColor line = color(box.outline); line.isValid())
            m_painter.strokePath(outline, QPen(line, 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }

    void write(const LayoutBox& box, const FittedText& text, const QRectF& inside)
    {
        if (text.isEmpty())
            return;
        const int size = CardFace::fontSizeOf(box);
        m_painter.setPen(m_ink);
        const FittedText::Fit fit = text.paint(m_painter, inside, size, m_halo);
        // Players need not read it.
        if (box.field == "deck")
            return;
        if (fit.size < size)
            m_fit.points = std::min(m_fit.points, fit.size / cardUnitsInAPoint);
        m_fit.whole = m_fit.whole && fit.whole;
        m_fit.lettersWithoutFont += lettersWithoutFont(m_face.content().textOf(box), fontOf(box, m_layout));
    }

    static QRectF squareIn(const QRectF& place)
    {
        QRectF square({}, QSizeF(1, 1).scaled(place.size(), Qt::KeepAspectRatio));
        square.moveCenter(place.center());
        return square;
    }

    /// Its icon is before it in a wide box, and else behind it.
    void paintNumber(const LayoutBox& box, const QRectF& inside)
    {
        const IconPainter icon = m_face.iconOf(box);
        const QString value = m_face.content().textOf(box);
        if (icon && inside.width() > 1.4 * inside.height()) {
            write(box, FittedText(m_face.styleOf(box), u'{' + QString::fromStdString(box.icon) + u'}' + value), inside);
            return;
        }
        if (icon) {
            icon(m_painter, squareIn(inside));
            m_ink = colorOr(color(box.color), Qt::white);
            m_halo = inkOn(m_ink);
        }
        write(box, FittedText(m_face.styleOf(box), value), inside);
    }

    void paintCells(const LayoutBox& box, const QRectF& place)
    {
        constexpr double titleHeight = 27;
        const QList<CardContent::Figure> stats = m_face.content().stats();
        const std::vector<QRectF> cells = CardFace::cellsOf(box, place, static_cast<int>(stats.size()));
        FittedText::Style style = m_face.styleOf(box);
        style.alignment = (style.alignment & Qt::AlignHorizontal_Mask) | Qt::AlignVCenter;
        FittedText::Style plain = style;
        plain.font.setBold(false);
        for (std::size_t index = 0; const CardContent::Figure& figure : stats) {
            const QRectF& cell = cells[index++];
            const QPainterPath outline = outlineOf(box, cell);
            paintFill(box, outline);
            paintOutline(box, outline);
            QRectF inside = cell.adjusted(6, 3, -6, -3);
            const bool hasTitle = inside.height() >= 2.3 * titleHeight;
            if (hasTitle) {
                inside.setBottom(inside.bottom() - titleHeight);
                m_painter.setPen(m_ink);
                FittedText(plain, figure.title)
                    .paint(m_painter, {inside.bottomLeft(), QSizeF(inside.width(), titleHeight)}, 22, m_halo);
            }
            write(box, FittedText(style, hasTitle && figure.icon.isEmpty() ? figure.value : figure.inOneLine()),
                  inside);
        }
    }

    /// A small number is shown as so many icons.
    void paintIcons(const LayoutBox& box, const QRectF& inside)
    {
        constexpr int mostIcons = 12;
        if (box.field == "emblem") {
            paintCardEmblem(m_painter, m_card, m_stage, inside, colorOr(color(box.color), colorOfKind(m_card.kind)));
            return;
        }
        const IconPainter icon = m_face.iconOf(box);
        if (!icon)
            return;
        bool isNumber = false;
        const int number = m_face.content().textOf(box).toInt(&isNumber);
        const int count = isNumber && !box.field.empty() && !box.icon.empty() ? number : 1;
        if (count < 0 || count > mostIcons) {
            paintNumber(box, inside);
            return;
        }
        const QSizeF each = inside.width() >= inside.height() ? QSizeF(count, 1) : QSizeF(1, count);
        const double side = std::min(inside.width() / each.width(), inside.height() / each.height());
        const QSizeF spare = (inside.size() - each * side) / 2;
        QRectF square(inside.left() + spare.width() * static_cast<int>(box.across),
                      inside.top() + spare.height() * static_cast<int>(box.down), side, side);
        for (int painted = 0; painted < count; ++painted) {
            icon(m_painter, square);
            square.translate(each.height() > 1 ? QPointF(0, side) : QPointF(side, 0));
        }
    }

    void paintArt(const LayoutBox& box, const QRectF& place, const QPainterPath& outline)
    {
        const QRectF reach = outline.boundingRect() & m_sheet;
        const bool isCards = box.field == "picture";
        m_painter.save();
        m_painter.setClipPath(outline, Qt::IntersectClip);
        // As on its token, white shows through a picture.
        if (isCards && box.fill.empty() && !m_card.picture.empty())
            m_painter.fillRect(reach, Qt::white);
        if (!(isCards && paintRunningOn(m_painter, m_card.picture, place, reach)) &&
            !paintRunningOn(m_painter, box.picture, place, reach) && isCards)
            paintStandInArt(m_painter, m_card, m_stage, place, reach);
        m_painter.restore();
    }

    QPainter& m_painter;
    const Card& m_card;
    const CardLayout& m_layout;
    const CardFace& m_face;
    int m_stage;
    QRectF m_sheet;
    std::size_t m_underFrame = 0; ///< so many boxes are
    CardFit m_fit;
    // Of the box that is being painted.
    QColor m_ink;
    QColor m_halo;
};

void paintPlainBack(QPainter& painter, const CardLayout& layout, const QString& deckName, const QRectF& sheet,
                    const QColor& ground)
{
    const QColor ink = inkOn(ground) == Qt::white ? QColor(0xe2, 0xc1, 0x78) : boardInk;
    const QRectF cut = cutOf(layout);
    const double side = std::min(cut.width(), cut.height());
    const QPointF centre = cut.center() - QPointF(0, deckName.isEmpty() ? 0 : 0.1 * cut.height());
    const double radius = side / 11;
    paintHexNet(painter, centre, radius, sheet, blend(ground, ink, 0.13F));
    // It keeps far from the cut, so that a back that is a little off does not look it.
    painter.strokePath(boxOutline(BoxShape::Rounded, grown(cut, -0.07 * side)), QPen(ink, 4));
    const QTransform onCard(radius, 0, 0, radius, centre.x(), centre.y());
    painter.setPen(QPen(ink, 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(blend(ground, ink, 0.2F));
    for (const Cell cell : directions(GridKind::Hex))
        painter.drawPolygon(onCard.map(cellShape(Tiling(), 0.92).translated(pointOf(Tiling(), cell))));
    painter.setBrush(ink);
    painter.drawPolygon(onCard.map(cellShape(Tiling(), 0.6)));

    const QRectF name(0.13 * side, centre.y() + 3 * radius, cut.width() - 0.26 * side, 0.2 * side);
    const FittedText::Style style{fontOf({.bold = true}, layout), Qt::AlignCenter, 22,
                                  [&](const QString& icon) { return iconCalled(icon, layout); }};
    FittedText(style, deckName.simplified()).paint(painter, name, qRound(side / 12));
}

} // namespace

QSizeF sizeOf(const CardLayout& layout)
{
    return cutOf(layout).size() / 10;
}

QTransform cardTransform(const CardLayout& layout, const QRectF& target)
{
    const QRectF cut = cutOf(layout);
    const double scale = std::min(target.width() / cut.width(), target.height() / cut.height());
    const QPointF corner = target.center() - cut.center() * scale;
    return {scale, 0, 0, scale, corner.x(), corner.y()};
}

CardFit paintCard(QPainter& painter, const Card& card, const CardLayout& layout, const Glossary& glossary,
                  const QRectF& target, double bleed, const QString& deckName)
{
    const CardFace face(card, layout, glossary, deckName);
    const QRectF sheet = beginCardSide(painter, layout, target, bleed);
    CardFit fit = FacePainter(painter, card, layout, face, glossary.stageOf(card.id), sheet).paint();
    painter.restore();
    return fit;
}

void paintCardBack(QPainter& painter, const CardLayout& layout, const QString& deckName, const QRectF& target,
                   double bleed)
{
    const QRectF sheet = beginCardSide(painter, layout, target, bleed);
    // A back must not give its card's kind away.
    const QColor ground = colorOr(layoutColor(layout.backColor, CardKind::Other), boardInk);
    painter.fillRect(sheet, ground);
    if (!paintRunningOn(painter, layout.back, cutOf(layout), sheet))
        paintPlainBack(painter, layout, deckName, sheet, ground);
    painter.restore();
}

} // namespace hexwright
