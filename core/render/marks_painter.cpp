#include "render/marks_painter.h"

#include "qtbase/text.h"
#include "render/colors.h"
#include "render/labels.h"
#include "render/pictures.h"

#include <QPainter>
#include <QPainterPath>
#include <QTextBoundaryFinder>

namespace hexwright {
namespace {

constexpr QColor statusColor{0x6a, 0x2c, 0xc4};
constexpr QColor counterColor{0xff, 0xd2, 0x3e};
constexpr std::size_t mostStatusesShown = 3;

QString initialOf(const QString& name)
{
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, name);
    return name.left(letters.toNextBoundary()).toUpper();
}

/// At most three characters.
QString shortNumber(int number)
{
    if (number < -9)
        return QStringLiteral("<−9");
    return number > 99 ? QStringLiteral("99+") : QString::number(number).replace(u'-', u'−');
}

} // namespace

void paintStatus(QPainter& painter, const StatusView& status, QPointF centre, double size)
{
    paintBadge(painter, initialOf(qstring(status.label).trimmed()), centre, size, statusColor);
    QPainterPath disc;
    disc.addEllipse(centre, size * 0.46, size * 0.46);
    if (!imageOf(status.picture, 1).isNull()) {
        painter.fillPath(disc, Qt::white);
        paintPicture(painter, status.picture, disc);
    }
    if (status.roundsLeft > 0)
        paintBadge(painter, shortNumber(status.roundsLeft), centre + QPointF(-0.62, 0.16) * size, size * 0.76,
                   Qt::white);
}

void paintCounter(QPainter& painter, const QString& value, QPointF centre, double size)
{
    paintBadge(painter, value, centre, size, counterColor);
}

void paintMarks(QPainter& painter, const Token& token)
{
    const std::size_t count = token.statuses.size();
    const std::size_t shown = count > mostStatusesShown ? mostStatusesShown - 1 : count;
    const double size = count < mostStatusesShown ? 0.48 : 0.38;
    const auto placeOf = [size](std::size_t row) {
        return QPointF(-0.71, -0.28 + size * (0.5 + static_cast<double>(row)));
    };
    for (std::size_t row = 0; row < shown; ++row)
        paintStatus(painter, token.statuses[row], placeOf(row), size);
    if (shown < count)
        paintBadge(painter, QStringLiteral("+%1").arg(std::min<std::size_t>(count - shown, 9)),
                   placeOf(shown) - QPointF(0.06, 0), size, statusColor);

    if (token.counters.empty())
        return;
    // The panel names them all.
    const QString text =
        shortNumber(token.counters.front().value) + (token.counters.size() > 1 ? QStringLiteral("…") : QString());
    paintCounter(painter, text, {0.6 + 0.1 * static_cast<double>(text.size()), 0.42}, 0.42);
}

} // namespace hexwright
