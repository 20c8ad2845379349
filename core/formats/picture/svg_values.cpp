#include "formats/picture/svg_values.h"

#include <QBuffer>

namespace hexwright {

QString svgNumber(double value, double steps)
{
    return QString::number(std::round(value * steps) / steps + 0.0, 'g', 12);
}

QString svgMatrix(const QTransform& to)
{
    return QStringLiteral("matrix(%1 %2 %3 %4 %5 %6)")
        .arg(svgNumber(to.m11(), 1e6), svgNumber(to.m12(), 1e6), svgNumber(to.m21(), 1e6), svgNumber(to.m22(), 1e6),
             svgNumber(to.dx(), 1e3), svgNumber(to.dy(), 1e3));
}

QString svgOutline(const QPainterPath& path)
{
    QString text;
    QPointF start;
    for (int i = 0; i < path.elementCount(); ++i) {
        const QPainterPath::Element point = path.elementAt(i);
        text += QLatin1Char("MLC "[point.type]) + svgNumber(point.x) + u' ' + svgNumber(point.y);
        if (point.isMoveTo())
            start = point;
        else if (start == point && (i + 1 == path.elementCount() || path.elementAt(i + 1).isMoveTo()))
            text += u'Z';
    }
    return text;
}

QString svgText(QString text)
{
    return text.removeIf([](QChar letter) { return letter < u' ' || letter.unicode() >= 0xfffe; });
}

QString pngDataUri(const QImage& image)
{
    QBuffer png;
    image.save(&png, "png");
    return "data:image/png;base64," + png.data().toBase64();
}

SvgAttributes svgImage(const QImage& image)
{
    return {{"width", QString::number(image.width())},
            {"height", QString::number(image.height())},
            {"xlink:href", pngDataUri(image)}};
}

} // namespace hexwright
