#include "render/labels.h"

#include "render/colors.h"
#include "render/letters.h"

#include <QFontMetricsF>
#include <QPainter>

namespace hexwright {
namespace {

// Fonts have whole sizes, so text is laid out large and scaled down.
constexpr int layoutPixels = 48;
constexpr double widestLabel = 1.9;
constexpr double widestName = 2.95;

QFont labelFont()
{
    QFont font;
    font.setPixelSize(layoutPixels);
    font.setBold(true);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

struct LabelLine {
    LabelLine(const QString& whole, double height, double widest = widestLabel)
        : scale(height / layoutPixels),
          text(metrics.elidedText(drawableText(whole.simplified()), Qt::ElideRight, widest / scale)),
          width(metrics.horizontalAdvance(text) * scale)
    {
    }

    void paint(QPainter& painter, QPointF centre, const QColor& ink) const
    {
        painter.save();
        painter.translate(centre.x() - width / 2, centre.y());
        painter.scale(scale, scale);
        painter.setFont(font);
        painter.setPen(ink);
        painter.drawText(QPointF(0, metrics.capHeight() / 2), text);
        painter.restore();
    }

    QFont font = labelFont();
    QFontMetricsF metrics{font};
    double scale;
    QString text;
    double width;
};

/// The share of a badge's height that its text takes.
constexpr double badgeText = 0.7;

void paintPill(QPainter& painter, const LabelLine& line, QPointF centre, double height, const QColor& fill)
{
    QRectF pill(0, 0, std::max(height, line.width + height * 0.45), height);
    pill.moveCenter(centre);
    painter.setPen(QPen(inkOn(fill), height * 0.07));
    painter.setBrush(fill);
    painter.drawRoundedRect(pill, height / 2, height / 2);
    line.paint(painter, centre, inkOn(fill));
}

} // namespace

void paintText(QPainter& painter, const QString& text, QPointF centre, double height, const QColor& ink)
{
    LabelLine(text, height).paint(painter, centre, ink);
}

void paintPlate(QPainter& painter, const QString& text, QPointF centre, double height, const QColor& fill)
{
    QRectF plate(0, 0, LabelLine(text, height).width + height / 4, height * 1.1);
    plate.moveCenter(centre);
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(plate, height / 3, height / 3);
}

void paintBadge(QPainter& painter, const QString& text, QPointF centre, double height, const QColor& fill)
{
    paintPill(painter, LabelLine(text, height * badgeText), centre, height, fill);
}

void paintNameBadge(QPainter& painter, const QString& name, QPointF centre, double height, const QColor& fill)
{
    constexpr double smallest = 0.7;
    const double width = LabelLine(name, height * badgeText, 2 * widestName).width;
    const double share = std::clamp(0.99 * widestName / std::max(width, 1.0), smallest, 1.0);
    paintPill(painter, LabelLine(name, height * badgeText * share, widestName), centre, height, fill);
}

} // namespace hexwright
