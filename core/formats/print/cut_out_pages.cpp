#include "formats/print/cut_out_pages.h"

#include "formats/picture/legend.h"
#include "qtbase/text.h"
#include "render/card_painter.h"
#include "render/colors.h"
#include "render/icons.h"
#include "render/labels.h"
#include "render/marks_painter.h"
#include "render/token_painter.h"
#include "render/troops_painter.h"

#include <QtMath>

#include <set>

namespace hexwright {
namespace {

constexpr int cardsEachWay = 3;
constexpr int cardsOnAPage = cardsEachWay * cardsEachWay;

/// The colour runs this far past a token's edge, since no printer lines up both sides exactly.
constexpr double tokenBleed = 1 * millimetre;

/// Places for tokens, centred from left to right.
struct TokenGrid {
    TokenGrid(const Pages& pages, double hexSize)
        : radius(0.46 * hexSize), pitch(2 * (radius + tokenBleed) + 0.5 * millimetre),
          columns(qFloor(pages.body().width() / pitch)), places(columns * qFloor(pages.body().height() / pitch)),
          first(pages.paper().center().x() - (columns - 1) * pitch / 2, pages.body().top() + pitch / 2)
    {
    }

    [[nodiscard]] QPointF centre(int place, bool back) const
    {
        const int column = place % columns;
        const int row = place / columns;
        return first + QPointF(back ? columns - 1 - column : column, row) * pitch;
    }

    double radius;
    double pitch;
    int columns;
    int places;
    QPointF first;
};

void paintMarker(QPainter& painter, const Token& token)
{
    constexpr double size = 1.3;
    if (token.kind == TokenKind::Column || token.kind == TokenKind::Garrison) {
        painter.save();
        painter.translate(0, token.kind == TokenKind::Column ? 0.14 : 0.08);
        painter.scale(1.2, 1.2);
        paintTroops(painter, token, Detail::Full);
        painter.restore();
    } else if (!token.card.empty()) {
        paintEmblem(painter, token.emblem, token.picture, {}, size * 0.42);
    } else if (!token.emblem.empty()) {
        paintIconAt(painter, token.emblem, {}, size * 0.42, seatColor(token.seat));
    } else if (!token.statuses.empty()) {
        paintStatus(painter, token.statuses.front(), {}, size);
    } else if (!token.counters.empty()) {
        paintCounter(painter, QString::number(token.counters.front().value), {}, size);
    } else if (!token.label.empty()) {
        paintBadge(painter, qstring(token.label), {}, size * 0.8, seatColor(token.seat));
    } else {
        painter.setPen(QPen(boardInk, 0.2, Qt::SolidLine, Qt::RoundCap));
        painter.drawLines(QList<QLineF>{{-0.4, -0.4, 0.4, 0.4}, {-0.4, 0.4, 0.4, -0.4}});
    }
    if (token.seat != wildSeat)
        paintBadge(painter, QString::number(token.seat), {-0.84, 0.1}, 0.42, seatColor(token.seat));
}

void paintTokenSide(Pages& pages, const TokenSort& sort, QPointF centre, double radius, bool back)
{
    const Token& token = back ? sort.back : sort.front;
    QPainter& painter = pages.painter();
    painter.save();
    painter.translate(centre);
    painter.setPen(Qt::NoPen);
    painter.setBrush(token.flipped ? QColor(0xff, 0xe9, 0xa8) : blend(seatColor(token.seat), Qt::white, 0.84F));
    painter.drawEllipse(QPointF(), radius + tokenBleed, radius + tokenBleed);
    if (!back) {
        painter.setPen(QPen(Qt::black, 0.12 * millimetre));
        painter.drawEllipse(QPointF(), radius, radius);
    }
    painter.scale(radius / 200, radius / 200);
    const Message& word = back && !sort.markerOfBack.empty() ? sort.markerOfBack : sort.marker;
    const QString name = translated(word.empty() ? titleOf(token) : word);
    const QRectF box(-142, 88, 284, 48);
    const double fit = box.width() / (QFontMetricsF(printFont(40, true)).horizontalAdvance(name) + 1);
    pages.write(name, box, Qt::AlignHCenter, printFont(std::clamp(std::floor(40 * fit), 26.0, 40.0), true), boardInk);
    painter.translate(0, -36);
    painter.scale(158, 158);
    if (sort.marker.empty())
        paintToken(painter, token, Detail::Full);
    else
        paintMarker(painter, token);
    painter.restore();
}

void beginCardPage(Pages& pages, const QRectF& block)
{
    // Letter paper has no room for a footer.
    pages.begin(block.bottom() < pages.body().bottom() ? Message::tr("Cards") : Message());
    QList<double> xs;
    QList<double> ys;
    for (int cut = 0; cut <= cardsEachWay; ++cut) {
        xs << block.left() + block.width() * cut / cardsEachWay;
        ys << block.top() + block.height() * cut / cardsEachWay;
    }
    pages.markCuts(block, xs, ys);
}

} // namespace

std::int64_t countCardPages(std::span<const CardPile> piles)
{
    return (copiesIn(piles) + cardsOnAPage - 1) / cardsOnAPage;
}

void printCards(Pages& pages, const Scenario& scenario, std::span<const CardPile> piles, Notices& notices)
{
    const Glossary glossary(scenario);
    const QSizeF size = cardSize * millimetre;
    QRectF block({}, size * cardsEachWay);
    block.moveCenter(pages.paper().center());
    int printed = 0;
    std::set<const Card*> judged;
    for (const CardPile& pile : piles) {
        for (const auto& [card, copies] : pile.cards) {
            for (int copy = 0; copy < copies; ++copy) {
                const int place = printed++ % cardsOnAPage;
                if (place == 0)
                    beginCardPage(pages, block);
                const int row = place / cardsEachWay;
                const QRectF face(block.topLeft() + QPointF(place % cardsEachWay * size.width(), row * size.height()),
                                  size);
                const CardFit fit = paintCard(pages.painter(), *card, glossary, face);
                if (judged.insert(card).second)
                    noteFlaws(*card, fit, notices);
                // So that the cut cards can be sorted into their decks.
                pages.write(qstring(pile.deck), face.marginsRemoved(QMarginsF(4, 85, 4, 0.4) * millimetre),
                            Qt::AlignHCenter, printFont(1.9 * millimetre), Qt::white);
            }
        }
    }
}

std::int64_t countTokenPages(std::span<const TokenSort> sorts, const Pages& pages, double hexSize)
{
    const TokenGrid grid(pages, hexSize);
    std::int64_t tokens = 0;
    for (const TokenSort& sort : sorts)
        tokens += sort.copies;
    return 2 * ((tokens + grid.places - 1) / grid.places);
}

void printTokens(Pages& pages, std::span<const TokenSort> sorts, double hexSize)
{
    const TokenGrid grid(pages, hexSize);
    std::vector<const TokenSort*> tokens;
    for (const TokenSort& sort : sorts)
        tokens.insert(tokens.end(), sort.copies, &sort);
    if (!tokens.empty() && pages.count() % 2 == 1)
        pages.begin(Message::tr("Blank, so that the tokens begin a new sheet"));
    for (std::size_t first = 0; first < tokens.size(); first += grid.places) {
        for (const bool back : {false, true}) {
            pages.begin(back ? Message::tr("Tokens, backs")
                             : Message::tr("Tokens, fronts: print on both sides, flipping on the long edge"));
            for (int place = 0; place < grid.places && first + place < tokens.size(); ++place) {
                const TokenSort& sort = *tokens[first + place];
                paintTokenSide(pages, sort, grid.centre(place, back), grid.radius, back);
            }
        }
    }
}

} // namespace hexwright
