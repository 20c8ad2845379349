#include "formats/print/token_pages.h"

#include "formats/print/token_disc.h"

#include <QtMath>

namespace hexwright {
namespace {

/// The colour runs this far past a token's edge, since no printer lines up both sides exactly.
constexpr double tokenBleed = 1 * millimetre;

/// Places for tokens, centred from left to right.
struct TokenGrid {
    TokenGrid(const Pages& pages, double hexSize)
        : radius(discShareOfHex * hexSize / 2), pitch(2 * (radius + tokenBleed) + 0.5 * millimetre),
          columns(qFloor(pages.body().width() / pitch)), places(columns * qFloor(pages.body().height() / pitch)),
          first(pages.paper().center().x() - (columns - 1) * pitch / 2, pages.body().top() + pitch / 2)
    {
    }

    [[nodiscard]] QPointF centre(int place) const
    {
        const int column = place % columns;
        const int row = place / columns;
        return first + QPointF(column, row) * pitch;
    }

    double radius;
    double pitch;
    int columns;
    int places;
    QPointF first;
};

bool needsBackApart(const TokenSort& sort, const Pages& pages)
{
    return !pages.hasBacks() && hasOwnBack(sort);
}

struct TokenSide {
    const TokenSort* sort = nullptr;
    bool back = false;
};

void printTokenSide(QPainter& painter, TokenSide side, QPointF centre, double radius, bool cutLine)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(discColor(side.back ? side.sort->back : side.sort->front));
    painter.drawEllipse(centre, radius + tokenBleed, radius + tokenBleed);
    if (cutLine) {
        painter.setPen(QPen(Qt::black, 0.12 * millimetre));
        painter.drawEllipse(centre, radius, radius);
    }
    paintDisc(painter, *side.sort, side.back, centre, radius);
}

} // namespace

std::int64_t countTokenPages(std::span<const TokenSort> sorts, const Pages& pages, double hexSize)
{
    const TokenGrid grid(pages, hexSize);
    std::int64_t tokens = 0;
    for (const TokenSort& sort : sorts)
        tokens += std::int64_t{sort.copies} * (needsBackApart(sort, pages) ? 2 : 1);
    return (tokens + grid.places - 1) / grid.places;
}

void printTokens(Pages& pages, std::span<const TokenSort> sorts, double hexSize)
{
    const TokenGrid grid(pages, hexSize);
    std::vector<TokenSide> sides;
    for (const TokenSort& sort : sorts) {
        sides.insert(sides.end(), sort.copies, TokenSide{&sort, false});
        sides.insert(sides.end(), needsBackApart(sort, pages) ? sort.copies : 0, TokenSide{&sort, true});
    }
    for (std::span<const TokenSide> left = sides; !left.empty();) {
        const auto onPage = left.first(std::min<std::size_t>(left.size(), grid.places));
        left = left.subspan(onPage.size());
        pages.beginFront(Message::tr("%1 · %2").arg(pages.howToPrint()).arg(Message::tr("Tokens")));
        for (int place = 0; place < std::ssize(onPage); ++place)
            printTokenSide(pages.painter(), onPage[place], grid.centre(place), grid.radius, true);
        if (!pages.hasBacks())
            continue;
        pages.beginBack(Message::tr("Tokens, backs"));
        for (int place = 0; place < std::ssize(onPage); ++place)
            printTokenSide(pages.painter(), {onPage[place].sort, true}, pages.behind(grid.centre(place)), grid.radius,
                           false);
    }
}

} // namespace hexwright
