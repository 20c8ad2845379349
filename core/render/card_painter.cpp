#include "render/card_painter.h"

#include "model/card_fields.h"
#include "qtbase/text.h"
#include "render/colors.h"
#include "render/icons.h"
#include "render/pictures.h"

#include <QJsonDocument>
#include <QJsonValue>
#include <QPainter>
#include <QPainterPath>

namespace hexwright {
namespace {

// The face is laid out in tenths of a millimetre.
constexpr QRectF cardFace(0, 0, cardSize.width() * 10, cardSize.height() * 10);
constexpr double cardMargin = 30;
constexpr double cardInnerWidth = cardFace.width() - 2 * cardMargin;
constexpr QColor cardPaper{0xfb, 0xf8, 0xf0};

struct KindLook {
    QColor color;
    std::string_view icon;
};

KindLook lookOf(CardKind kind)
{
    switch (kind) {
    case CardKind::Hero: return {{0x1f, 0x5f, 0xae}, "hero"};
    case CardKind::Drone: return {{0x14, 0x70, 0x7c}, "drone"};
    case CardKind::Critter: return {{0x4d, 0x6b, 0x1f}, "critter-0"};
    case CardKind::Breeder: return {{0x7b, 0x2f, 0x8e}, "breeder"};
    case CardKind::Equipment: return {{0x4a, 0x55, 0x68}, "synthesizer"};
    case CardKind::Item: return {{0x8a, 0x5a, 0x14}, "loot"};
    case CardKind::Event: return {{0xa8, 0x43, 0x1c}, "concealed"};
    case CardKind::Trap: return {{0x9c, 0x23, 0x2f}, "trap"};
    case CardKind::Loot: return {{0x80, 0x68, 0x00}, "loot"};
    case CardKind::Other: break;
    }
    return {{0x55, 0x58, 0x5e}, "nexus"};
}

/// Sets the text at `pixels`, or as much smaller as it needs. What does not fit even at the smallest is cut off,
/// and then the result is false.
bool paintFitted(QPainter& painter, const QRectF& box, int flags, const QString& text, int pixels, bool bold = false)
{
    constexpr int smallest = 18;
    constexpr int mostLetters = 3000; // more than fit
    const QString shown = text.left(mostLetters);
    QFont font;
    font.setBold(bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    bool fits = false;
    for (;; pixels -= 3) {
        font.setPixelSize(pixels);
        painter.setFont(font);
        const QRectF needed = painter.boundingRect(box, flags | Qt::TextWordWrap, shown);
        fits = needed.height() <= box.height() && needed.width() <= box.width();
        if (fits || pixels <= smallest)
            break;
    }
    painter.drawText(box, flags | Qt::TextWordWrap, shown);
    return fits;
}

bool paintCardTitle(QPainter& painter, const Card& card)
{
    QRectF box(cardMargin + 4, 18, cardInnerWidth - 8, 100);
    if (card.cost > 0) {
        const QRectF coin(cardFace.right() - cardMargin - 88, 24, 88, 88);
        painter.setPen(QPen(boardInk, 4));
        painter.setBrush(QColor(0xe3, 0xf2, 0x3c));
        painter.drawEllipse(coin);
        paintFitted(painter, coin.adjusted(6, 6, -6, -6), Qt::AlignCenter, QString::number(card.cost), 54, true);
        box.setRight(coin.left() - 10);
    }
    painter.setPen(Qt::white);
    return paintFitted(painter, box, Qt::AlignVCenter, qstring(card.title()), 54, true);
}

void paintCardArt(QPainter& painter, const Card& card, const QRectF& box)
{
    const KindLook look = lookOf(card.kind);
    QPainterPath frame;
    frame.addRect(box);
    painter.fillPath(frame, blend(look.color, Qt::white, 0.72F));
    if (paintPicture(painter, card.picture, frame))
        return;
    painter.save();
    painter.translate(box.center());
    painter.scale(box.height() * 0.56, box.height() * 0.56);
    paintIcon(painter, look.icon, look.color);
    painter.restore();
}

/// The rules give a card of no known kind no meaning, so it shows all that the designer has given it.
bool showsField(const Card& card, const CardField& field)
{
    return card.kind == CardKind::Other || field.usedBy(card.kind);
}

/// Pairs of a title and a value. A figure always shows its HP and AP, and otherwise defaults are left out.
QList<std::pair<QString, QString>> statsOf(const Card& card)
{
    QList<std::pair<QString, QString>> stats;
    for (const CardField& field : cardFields()) {
        const auto* number = std::get_if<int Card::*>(&field.member);
        if (number == nullptr || !showsField(card, field) || *number == &Card::cost || *number == &Card::minDamage)
            continue;
        const bool basic = isFigure(card.kind) && (*number == &Card::hp || *number == &Card::ap);
        if (!basic && field.sameIn(card, {}))
            continue;
        const QString value = QString::number(card.**number);
        if (*number != &Card::maxDamage)
            stats.append({translated(field.title), value});
        else if (card.minDamage == card.maxDamage)
            stats.append({translated(titleOf(Stat::Damage)), value});
        else
            stats.append({translated(titleOf(Stat::Damage)), QStringLiteral("%1–%2").arg(card.minDamage).arg(value)});
    }
    return stats;
}

/// Returns where the room below them begins.
double paintCardStats(QPainter& painter, const Card& card, double top)
{
    constexpr double height = 100;
    constexpr qsizetype mostInARow = 5;
    const auto stats = statsOf(card);
    const qsizetype columns = stats.size() > mostInARow ? (stats.size() + 1) / 2 : stats.size();
    for (qsizetype first = 0; first < stats.size(); first += columns, top += height) {
        const auto row = stats.mid(first, columns);
        QRectF box(cardMargin, top, cardInnerWidth / static_cast<double>(row.size()), height);
        for (const auto& [title, value] : row) {
            painter.fillRect(box.adjusted(3, 3, -3, -3), blend(lookOf(card.kind).color, cardPaper, 0.86F));
            paintFitted(painter, box.adjusted(5, 4, -5, -38), Qt::AlignCenter, value, 48, true);
            paintFitted(painter, box.adjusted(5, 60, -5, -4), Qt::AlignCenter, title, 27);
            box.translate(box.width(), 0);
        }
    }
    return top;
}

QString rulesTextOf(const Card& card, const CardTitle& titleOfCard)
{
    const auto uses = [&](std::string_view field) { return showsField(card, *findCardField(field)); };
    QStringList lines;
    const auto add = [&](const Message& line) { lines.append(QStringLiteral("• ") + translated(line)); };
    if (uses("swarm") && card.swarm)
        add(Message::tr("Swarms"));
    if (uses("evolvesTo") && !card.evolvesTo.empty())
        add(Message::tr("Evolves to %1").arg(titleOfCard(card.evolvesTo)));
    if (uses("spawns") && !card.spawns.empty())
        add(Message::tr("Spawns %1").arg(titleOfCard(card.spawns)));
    for (const Temper& temper : uses("tempers") ? std::span(card.tempers) : std::span<const Temper>())
        add(summaryOf(temper));
    for (const Effect& effect : uses("effects") ? std::span(card.effects) : std::span<const Effect>())
        add(summaryOf(effect, titleOfCard));
    if (card.kind == CardKind::Other) {
        for (const auto& [name, json] : card.properties) {
            const QJsonValue value = QJsonDocument::fromJson('[' + QByteArray::fromStdString(json) + ']')[0];
            add(Message::tr("%1: %2").arg(name).arg(value.isString() ? value.toString().toStdString() : json));
        }
    }
    return (qstring(card.text) + u'\n' + lines.join(u'\n')).trimmed();
}

} // namespace

bool paintCard(QPainter& painter, const Card& card, const CardTitle& titleOfCard, const QRectF& target)
{
    const double scale = std::min(target.width() / cardFace.width(), target.height() / cardFace.height());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(target.center());
    painter.scale(scale, scale);
    painter.translate(-cardFace.center());

    painter.setPen(Qt::NoPen);
    painter.setBrush(lookOf(card.kind).color);
    painter.drawRoundedRect(cardFace, 30, 30);
    const bool wholeTitle = paintCardTitle(painter, card);
    const QRectF art(cardMargin, 128, cardInnerWidth, 270);
    paintCardArt(painter, card, art);

    const QRectF kindLine(cardMargin + 4, art.bottom(), cardInnerWidth - 8, 54);
    const Message kind =
        card.genus.empty() ? titleOf(card.kind) : Message::tr("%1 · %2").arg(titleOf(card.kind)).arg(card.genus);
    paintFitted(painter, kindLine, Qt::AlignVCenter, translated(kind), 33, true);

    QRectF body(QPointF(cardMargin, kindLine.bottom()), cardFace.bottomRight() - QPointF(cardMargin, cardMargin));
    painter.fillRect(body, cardPaper);
    painter.setPen(boardInk);
    body.setTop(paintCardStats(painter, card, body.top()));
    const bool whole =
        paintFitted(painter, body.adjusted(16, 12, -16, -8), Qt::AlignTop, rulesTextOf(card, titleOfCard), 36);
    painter.restore();
    return wholeTitle && whole;
}

} // namespace hexwright
