#include "render/icons.h"

#include "qtbase/text.h"

#include <QCache>
#include <QDir>
#include <QFile>
#include <QPainter>
#include <QSvgRenderer>

namespace hexwright {

bool hasIcon(std::string_view name)
{
    static const QStringList files = QDir(QStringLiteral(":/icons/board")).entryList(QDir::Files);
    return files.contains(qstring(name) + QStringLiteral(".svg"));
}

void paintIcon(QPainter& painter, std::string_view name, const QColor& tint)
{
    thread_local QCache<std::pair<QString, QRgb>, QSvgRenderer> parsed(256);

    const std::pair key(qstring(name), tint.rgb());
    if (!parsed.contains(key)) {
        QFile file(QStringLiteral(":/icons/board/%1.svg").arg(key.first));
        if (!file.open(QIODevice::ReadOnly))
            qFatal("The icon %s is not built in", qPrintable(key.first));
        parsed.insert(key, new QSvgRenderer(file.readAll().replace("currentColor", tint.name().toLatin1())));
    }
    parsed[key]->render(&painter, QRectF(-1, -1, 2, 2));
}

void paintIconAt(QPainter& painter, std::string_view name, QPointF centre, double radius, const QColor& tint)
{
    painter.save();
    painter.translate(centre);
    painter.scale(radius, radius);
    paintIcon(painter, name, tint);
    painter.restore();
}

} // namespace hexwright
