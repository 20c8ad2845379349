#include "render/card_painter.h"

#include "model/card_fields.h"
#include "qtbase/text.h"
#include "render/colors.h"
#include "render/fitted_text.h"
#include "render/icons.h"
#include "render/letters.h"
#include "render/pictures.h"
#include "sentences/sentences.h"
#include "view/board_view.h"
#include "view/descriptions.h"

#include <QJsonArray>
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
constexpr double cardUnitsInAPoint = 254.0 / 72;
constexpr int legibleCardText = static_cast<int>(legiblePoints * cardUnitsInAPoint) + 1;
constexpr double statRowHeight = 100;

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
    case CardKind::Unit: return {{0x5b, 0x6b, 0x2e}, "unit-army"};
    case CardKind::Status: return {{0xa3, 0x2c, 0x6d}, "status"};
    case CardKind::Other: break;
    }
    return {{0x55, 0x58, 0x5e}, "nexus"};
}

FittedText::Fit paintFitted(QPainter& painter, const QRectF& box, Qt::Alignment alignment, const QString& text,
                            int size, bool bold = false)
{
    return FittedText(text, legibleCardText, alignment, bold).paint(painter, box, size);
}

/// A number or its label, which shrinks rather than break.
void paintFigure(QPainter& painter, const QRectF& box, const QString& text, int size, bool bold = false)
{
    FittedText(text, legibleCardText / 2, Qt::AlignCenter, bold).paint(painter, box, size);
}

FittedText::Fit paintCardTitle(QPainter& painter, const Card& card)
{
    QRectF box(cardMargin + 4, 18, cardInnerWidth - 8, 100);
    if (card.cost > 0) {
        const QRectF coin(cardFace.right() - cardMargin - 88, 24, 88, 88);
        painter.setPen(QPen(boardInk, 4));
        painter.setBrush(QColor(0xe3, 0xf2, 0x3c));
        painter.drawEllipse(coin);
        paintFigure(painter, coin.adjusted(6, 6, -6, -6), QString::number(card.cost), 54, true);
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
    const double room = std::min(box.width(), box.height());
    if (card.kind == CardKind::Unit)
        paintIconAt(painter, emblemOf(card), box.center(), room * 0.4);
    else
        paintIconAt(painter, look.icon, box.center(), room * 0.56, look.color);
}

using CardStats = QList<std::pair<QString, QString>>;

/// Pairs of a title and a value. A figure always shows its HP and AP, and otherwise defaults are left out.
CardStats statsOf(const Card& card)
{
    CardStats stats;
    for (const CardField& field : cardFields()) {
        const auto* number = std::get_if<int Card::*>(&field.member);
        if (number == nullptr || *number == &Card::cost || *number == &Card::minDamage)
            continue;
        const bool basic = isFigure(card.kind) && (*number == &Card::hp || *number == &Card::ap);
        if (!basic && field.sameIn(card, {}) && (*number != &Card::maxDamage || card.minDamage == 0))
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

QList<CardStats> statRowsOf(const Card& card)
{
    constexpr qsizetype mostInARow = 4; // so that their labels stay legible
    const CardStats stats = statsOf(card);
    if (stats.size() > mostInARow)
        return {stats.first((stats.size() + 1) / 2), stats.sliced((stats.size() + 1) / 2)};
    return stats.empty() ? QList<CardStats>() : QList<CardStats>{stats};
}

void paintStatRow(QPainter& painter, const Card& card, const CardStats& row, double top)
{
    QRectF box(cardMargin, top, cardInnerWidth / static_cast<double>(row.size()), statRowHeight);
    for (const auto& [title, value] : row) {
        painter.fillRect(box.adjusted(3, 3, -3, -3), blend(lookOf(card.kind).color, cardPaper, 0.86F));
        paintFigure(painter, box.adjusted(5, 4, -5, -38), value, 48, true);
        paintFigure(painter, box.adjusted(5, 60, -5, -4), title, 27);
        box.translate(box.width(), 0);
    }
}

/// A list reads as its items, and a text is without its quotes.
QString propertyText(const QJsonValue& value, const std::string& json)
{
    const QVariantList items = value.toArray().toVariantList();
    if (!items.empty() && std::ranges::all_of(items, [](const QVariant& item) { return item.canConvert<QString>(); }))
        return value.toVariant().toStringList().join(QStringLiteral(", "));
    return value.isString() ? value.toString() : qstring(json);
}

/// Each with its words in bold, and the rest.
QList<std::pair<QString, QString>> paragraphsOf(const Card& card, const Glossary& glossary)
{
    QList<std::pair<QString, QString>> paragraphs;
    const auto add = [&](const QString& line) { paragraphs.emplace_back(QString(), QStringLiteral("• ") + line); };
    const auto titleOfCard = [&](const std::string& id) { return glossary.titleOf(ReferenceKind::Card, id); };
    if (const QString text = qstring(card.text).trimmed(); !text.isEmpty())
        paragraphs.emplace_back(QString(), text);
    for (const Ability& ability : card.abilities) {
        QString name = qstring(ability.name).trimmed();
        if (!name.isEmpty())
            name += QStringLiteral(".!?…").contains(name.back()) ? QStringLiteral(" ") : QStringLiteral(". ");
        paragraphs.emplace_back(name, translated(rulesOf(ability, glossary)));
    }
    if (card.swarm)
        add(translated(Message::tr("Swarms")));
    if (!card.evolvesTo.empty())
        add(translated(Message::tr("Evolves to %1").arg(titleOfCard(card.evolvesTo))));
    if (!card.spawns.empty())
        add(translated(Message::tr("Spawns %1").arg(titleOfCard(card.spawns))));
    for (const Temper& temper : card.tempers)
        add(translated(summaryOf(temper)));
    for (const Effect& effect : card.effects)
        add(sentence(phraseOf(effect, glossary)));
    for (const auto& [name, json] : card.properties) {
        const QJsonValue value = QJsonDocument::fromJson('[' + QByteArray::fromStdString(json) + ']')[0];
        add(translated(Message::tr("%1: %2").arg(name).arg(propertyText(value, json).toStdString())));
    }
    return paragraphs;
}

/// Of the `room` that the picture and the rules share. The picture gives way before the text gets small.
double artHeightFor(const Card& card, const FittedText& rules, double width, double room)
{
    constexpr double usual = 270;
    constexpr double least = 90;
    constexpr int comfortable = 28;
    if (const double spare = room - rules.heightAt(comfortable, width); spare >= least)
        return std::min(usual, std::floor(spare));
    return card.picture.empty() ? 0 : least;
}

} // namespace

CardFit paintCard(QPainter& painter, const Card& card, const Glossary& glossary, const QRectF& target)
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
    const FittedText::Fit title = paintCardTitle(painter, card);

    constexpr double kindHeight = 54;
    constexpr QMarginsF padding(16, 12, 16, 8);
    const QRectF inside(QPointF(cardMargin, 128), cardFace.bottomRight() - QPointF(cardMargin, cardMargin));
    QString text;
    FittedText rules({}, legibleCardText, Qt::AlignLeft);
    for (const auto& [lead, rest] : paragraphsOf(card, glossary)) {
        rules.addParagraph(lead, rest);
        text += lead + rest;
    }
    const QList<CardStats> rows = statRowsOf(card);
    const QRectF shared = inside.adjusted(0, kindHeight + statRowHeight * static_cast<double>(rows.size()), 0, 0);
    QRectF art = inside;
    art.setHeight(text.isEmpty() ? shared.height()
                                 : artHeightFor(card, rules, (shared - padding).width(), (shared - padding).height()));
    if (!art.isEmpty())
        paintCardArt(painter, card, art);

    const QRectF kindLine(cardMargin + 4, art.bottom(), cardInnerWidth - 8, kindHeight);
    const QString kindText = translated(
        card.genus.empty() ? titleOf(card.kind) : Message::tr("%1 · %2").arg(titleOf(card.kind)).arg(card.genus));
    const FittedText::Fit kind = paintFitted(painter, kindLine, Qt::AlignVCenter, kindText, 33, true);

    QRectF body(QPointF(cardMargin, kindLine.bottom()), inside.bottomRight());
    if (!body.isEmpty())
        painter.fillRect(body, cardPaper);
    painter.setPen(boardInk);
    for (const CardStats& row : rows) {
        paintStatRow(painter, card, row, body.top());
        body.setTop(body.top() + statRowHeight);
    }
    const FittedText::Fit written = text.isEmpty() ? title : rules.paint(painter, body - padding, 36);
    painter.restore();
    return {std::min({title.size, kind.size, written.size}) / cardUnitsInAPoint,
            title.whole && kind.whole && written.whole, lettersWithoutFont(qstring(card.title()) + kindText + text)};
}

QSizeF sizeOf(const CardLayout& layout)
{
    return {layout.width / 10.0, layout.height / 10.0};
}

CardFit paintCard(QPainter& painter, const Card& card, const CardLayout& /*layout*/, const Glossary& glossary,
                  const QRectF& target, double /*bleed*/, const QString& /*deckName*/)
{
    return paintCard(painter, card, glossary, target);
}

void paintCardBack(QPainter& painter, const CardLayout& /*layout*/, const QString& /*deckName*/, const QRectF& target,
                   double /*bleed*/)
{
    painter.fillRect(target, boardInk);
}

} // namespace hexwright
