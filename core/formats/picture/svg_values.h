#pragma once

#include <QImage>
#include <QPainterPath>
#include <QTransform>

namespace hexwright {

using SvgAttributes = QList<std::pair<QString, QString>>;

/// Rounded to so many `steps` of a unit.
QString svgNumber(double value, double steps = 1e4);
QString svgMatrix(const QTransform& to);
QString svgOutline(const QPainterPath& path);
/// Without control characters, most of which XML has no way to write.
QString svgText(QString text);

QString pngDataUri(const QImage& image);
SvgAttributes svgImage(const QImage& image);

} // namespace hexwright
