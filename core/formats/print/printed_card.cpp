#include "formats/print/printed_card.h"

#include "formats/picture/undrawn.h"
#include "qtbase/text.h"
#include "render/card_painter.h"

#include <QPainter>

#include <cmath>

namespace hexwright {
namespace {

void noteFlaws(const Card& card, const CardFit& fit, const Scenario& scenario, Notices& notices)
{
    constexpr qsizetype longestName = 60;
    const std::string name = qstring(card.title()).left(longestName).toStdString();
    if (!card.layout.empty() && findLayout(card.layout, scenario.layouts) == nullptr) {
        notices.push_back(
            {Message::tr("there is no layout “%1”, so “%2” has that of its kind").arg(card.layout).arg(name)});
    }
    if (!fit.whole) {
        notices.push_back(
            {Message::tr("the text of “%1” does not fit on its card at any size, and is cut off").arg(name)});
    } else if (fit.points < legiblePoints) {
        notices.push_back({Message::tr("the text of “%1” does not fit on its card at %2 pt, and is set at %3 pt")
                               .arg(name)
                               .arg(legiblePoints)
                               .arg(QString::number(std::floor(fit.points * 10) / 10, 'f', 1).toStdString())});
    }
    if (!fit.lettersWithoutFont.empty())
        notices.push_back({Message::tr("on the card “%1”, %2").arg(name).arg(noFontFor(fit.lettersWithoutFont))});
}

/// Moves the painter to the middle of `target`, and turns it if the card lies the other way. Returns the target there.
QRectF uprightTarget(QPainter& painter, const CardLayout& layout, const QRectF& target, double degrees)
{
    QSizeF size = target.size();
    painter.translate(target.center());
    if (layout.width != layout.height && (layout.width > layout.height) != (size.width() > size.height())) {
        painter.rotate(degrees);
        size.transpose();
    }
    return {QPointF(-size.width() / 2, -size.height() / 2), size};
}

} // namespace

PrintedCard printedIn(const Card& card, const CardPile& pile, const Scenario& scenario)
{
    const CardLayout& layout = layoutOf(card, scenario.layouts);
    const auto shared = pile.backs.find(sidesOf(layout));
    return {&card, &layout, qstring(pile.deck), shared == pile.backs.end() ? &layout : shared->second};
}

FacePainter::FacePainter(const Scenario& scenario, Notices& notices)
    : m_scenario(scenario), m_notices(notices), m_glossary(scenario)
{
}

void FacePainter::paint(QPainter& painter, const PrintedCard& face, const QRectF& target, double bleed)
{
    painter.save();
    const QRectF upright = uprightTarget(painter, *face.layout, target, 90);
    const CardFit fit = paintCard(painter, *face.card, *face.layout, m_glossary, upright, bleed, face.deck);
    painter.restore();
    if (m_judged.insert(face.card).second)
        noteFlaws(*face.card, fit, m_scenario, m_notices);
}

void paintBackIn(QPainter& painter, const PrintedCard& face, const QRectF& target, double bleed)
{
    painter.save();
    const QRectF upright = uprightTarget(painter, *face.back, target, -90);
    paintCardBack(painter, *face.back, face.deck, upright, bleed);
    painter.restore();
}

} // namespace hexwright
