#include "render/card_face.h"

#include "qtbase/text.h"
#include "render/layout_style.h"

#include <cmath>
#include <numeric>

namespace hexwright {
namespace {

constexpr int legibleCardText = static_cast<int>(legiblePoints * cardUnitsInAPoint) + 1;
constexpr int comfortableCardText = 26;
constexpr double statCellGap = 8;

bool isColumnOfCells(const LayoutBox& box)
{
    return box.place.height > box.place.width;
}

int rowsOfCells(const LayoutBox& box, int count)
{
    constexpr int narrowest = 104; // so that their titles stay legible
    const int inARow = std::max(1, box.place.width / narrowest);
    return (count + inARow - 1) / inARow;
}

} // namespace

QRectF rectOf(const Box& box)
{
    return QRect(box.left, box.top, box.width, box.height);
}

CardFace::CardFace(const Card& card, const CardLayout& layout, const Glossary& glossary, const QString& deckName)
    : m_card(card), m_layout(layout), m_content(card, layout, glossary, deckName)
{
    for (const LayoutBox& box : layout.boxes) {
        QRectF& place = m_places.emplace_back(shows(box) ? rectOf(box.place) : QRectF());
        if (!place.isNull() && hasCells(box) && isColumnOfCells(box) && !box.flows) {
            const std::vector<QRectF> cells = cellsOf(box, place, static_cast<int>(m_content.stats().size()));
            place = cells.front() | cells.back();
        }
    }
    flow();
}

QRectF CardFace::placeOfArt() const
{
    QRectF art;
    for (std::size_t index = 0; const LayoutBox& box : m_layout.boxes) {
        if (box.kind == BoxKind::Picture && box.field == "picture")
            art = m_places[index];
        ++index;
    }
    return art;
}

FittedText::Style CardFace::styleOf(const LayoutBox& box) const
{
    constexpr std::array across{Qt::AlignLeft, Qt::AlignHCenter, Qt::AlignRight};
    constexpr std::array down{Qt::AlignTop, Qt::AlignVCenter, Qt::AlignBottom};
    // A number shrinks rather than break.
    return {fontOf(box, m_layout),
            across[static_cast<std::size_t>(box.across)] | down[static_cast<std::size_t>(box.down)],
            box.kind == BoxKind::Text ? legibleCardText : 0,
            [this](const QString& name) { return iconCalled(name, m_layout); }};
}

FittedText CardFace::textOf(const LayoutBox& box) const
{
    FittedText text(styleOf(box));
    for (const auto& [lead, rest] : m_content.paragraphsOf(box))
        text.addParagraph(lead, rest);
    return text;
}

IconPainter CardFace::iconOf(const LayoutBox& box) const
{
    if (box.kind == BoxKind::Number || box.field.empty() || !box.icon.empty())
        return iconCalled(qstring(box.icon), m_layout);
    // The word that files have is the same in every language.
    return iconCalled(box.field == "kind" ? qstring(nameOf(m_card.exactKind())) : m_content.textOf(box), m_layout);
}

int CardFace::fontSizeOf(const LayoutBox& box)
{
    return static_cast<int>(std::ceil(box.size / 10.0 * cardUnitsInAPoint));
}

QMarginsF CardFace::paddingOf(const LayoutBox& box)
{
    return box.fill.empty() && box.outline.empty() ? QMarginsF() : boxPadding(box.shape, rectOf(box.place).size());
}

std::vector<QRectF> CardFace::cellsOf(const LayoutBox& box, const QRectF& place, int count)
{
    const int rows = isColumnOfCells(box) ? count : rowsOfCells(box, count);
    double height = (place.height() + statCellGap) / rows;
    if (isColumnOfCells(box))
        height = std::min(height, 0.7 * place.width());
    const double top = place.top() + (place.height() + statCellGap - rows * height) * static_cast<int>(box.down) / 2;
    std::vector<QRectF> cells;
    for (int row = 0; row < rows; ++row) {
        const int inRow = (count + rows - 1 - row) / rows;
        const double width = (place.width() + statCellGap) / inRow;
        for (int column = 0; column < inRow; ++column)
            cells.emplace_back(place.left() + column * width, top + row * height, std::max(1.0, width - statCellGap),
                               std::max(1.0, height - statCellGap));
    }
    return cells;
}

bool CardFace::shows(const LayoutBox& box) const
{
    if (box.place.empty())
        return false;
    if (box.field.empty() || (box.kind == BoxKind::Icon && box.field == "emblem"))
        return true;
    if (box.kind == BoxKind::Picture)
        return box.field == "picture";
    return !m_content.paragraphsOf(box).empty() && (box.kind != BoxKind::Icon || iconOf(box));
}

double CardFace::wantedGrowthOf(const LayoutBox& box, int textSize) const
{
    const QRectF place = rectOf(box.place);
    if (hasCells(box) && !isColumnOfCells(box))
        return (rowsOfCells(box, static_cast<int>(m_content.stats().size())) - 1) * place.height();
    if (box.kind != BoxKind::Text)
        return 0;
    const QRectF inside = place - paddingOf(box);
    const double text = textOf(box).heightAt(std::clamp(fontSizeOf(box), 1, textSize), inside.width());
    return std::max(0.0, std::ceil(text - inside.height()));
}

double CardFace::roomAbove(const QRectF& top) const
{
    constexpr double gap = 10;
    double ceiling = 3 * gap;
    for (std::size_t index = 0; const LayoutBox& box : m_layout.boxes) {
        const QRectF& place = m_places[index++];
        const bool isInTheWay = place.bottom() <= top.top() && place.left() < top.right() && place.right() > top.left();
        if (!box.flows && !place.isNull() && isInTheWay)
            ceiling = std::max(ceiling, place.bottom() + gap);
    }
    return std::max(0.0, top.top() - ceiling);
}

std::vector<double> CardFace::growthIn(std::span<const std::size_t> column, std::size_t giver, double room) const
{
    const std::vector<LayoutBox>& boxes = m_layout.boxes;
    std::vector<double> growth(boxes.size());
    int bottom = boxes[column.front()].place.top;
    for (const std::size_t index : column) {
        const Box& place = boxes[index].place;
        if (index != giver && m_places[index].isNull())
            growth[index] = -place.height - std::max(0, place.top - bottom);
        room -= growth[index];
        bottom = place.top + place.height;
    }
    // Only text that would not be legible gets the last of the room.
    const double reserve = giver < boxes.size() ? 0.35 * boxes[giver].place.height : 0;
    // Text can shrink, so numbers are served first.
    for (const BoxKind kind : {BoxKind::Number, BoxKind::Text}) {
        for (const std::size_t index : column) {
            if (boxes[index].kind == kind && index != giver && !m_places[index].isNull()) {
                const double pleasant = std::min(wantedGrowthOf(boxes[index], comfortableCardText), room - reserve);
                growth[index] = std::min(std::max(wantedGrowthOf(boxes[index], legibleCardText), pleasant), room);
                room -= growth[index];
            }
        }
    }
    return growth;
}

void CardFace::flow()
{
    const std::vector<LayoutBox>& boxes = m_layout.boxes;
    std::vector<std::size_t> column(boxes.size());
    std::iota(column.begin(), column.end(), 0);
    std::erase_if(column, [&](std::size_t index) { return !boxes[index].flows || boxes[index].place.empty(); });
    if (column.empty())
        return;
    std::ranges::sort(column, {}, [&](std::size_t index) { return std::pair(boxes[index].place.top, index); });

    // One box gives what the others want, and takes what they leave. Without one, the column's top moves.
    auto giver = std::ranges::find(column, BoxKind::Picture, [&](std::size_t index) { return boxes[index].kind; });
    if (giver == column.end() && isProse(boxes[column.front()]))
        giver = column.begin();
    double room = roomAbove(rectOf(boxes[column.front()].place));
    if (giver != column.end()) {
        constexpr int leastArt = 90;
        const LayoutBox& box = boxes[*giver];
        room = std::max(0, box.place.height - (box.field == "picture" && m_card.picture.empty() ? 0 : leastArt));
    }

    std::vector<double> growth = growthIn(column, giver == column.end() ? boxes.size() : *giver, room);
    const double total = std::reduce(growth.begin(), growth.end());
    double shift = giver == column.end() ? -total : 0;
    if (giver != column.end())
        growth[*giver] = -total;
    for (const std::size_t index : column) {
        if (QRectF& place = m_places[index]; !place.isNull())
            place = place.height() + growth[index] < 1 ? QRectF() : place.adjusted(0, shift, 0, shift + growth[index]);
        shift += growth[index];
    }
}

} // namespace hexwright
