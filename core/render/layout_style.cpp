#include "render/layout_style.h"

#include "model/limits.h"
#include "qtbase/paths.h"
#include "qtbase/text.h"
#include "render/colors.h"
#include "render/icons.h"
#include "render/pictures.h"

#include <QFontDatabase>
#include <QHash>
#include <QMutex>
#include <QPainter>

namespace hexwright {
namespace {

constexpr double boxCornerRadius = 16;

/// How far the points of a hexagon stand out. A wide one has them at its sides, and any other at the top and bottom.
QSizeF hexagonPoints(QSizeF size)
{
    if (size.width() > size.height())
        return {std::min(0.29 * size.height(), size.width() / 4), 0};
    return {0, std::min(0.29 * size.width(), size.height() / 4)};
}

/// Makes a font known to Qt, once. Empty if the file is no font.
QString familyOfFont(const Asset& file)
{
    static QHash<QString, QString> families;
    static QMutex mutex;
    const QMutexLocker lock(&mutex);
    const QString key = qstring(file.key());
    if (!families.contains(key)) {
        const int id = QFontDatabase::addApplicationFontFromData(QByteArrayView(file.bytes()).toByteArray());
        families.insert(key, QFontDatabase::applicationFontFamilies(id).value(0));
    }
    return families.value(key);
}

IconPainter ownIcon(const Picture& picture)
{
    return [picture](QPainter& painter, const QRectF& square) {
        const QImage image = imageToFill(painter, picture, square);
        QRectF place({}, QSizeF(image.size()).scaled(square.size(), Qt::KeepAspectRatio));
        place.moveCenter(square.center());
        painter.drawImage(place, image);
    };
}

} // namespace

QColor colorOfKind(CardKind kind)
{
    switch (kind) {
    case CardKind::Hero: return {0x1f, 0x5f, 0xae};
    case CardKind::Drone: return {0x14, 0x70, 0x7c};
    case CardKind::Critter: return {0x4d, 0x6b, 0x1f};
    case CardKind::Breeder: return {0x7b, 0x2f, 0x8e};
    case CardKind::Equipment: return {0x4a, 0x55, 0x68};
    case CardKind::Item: return {0x8a, 0x5a, 0x14};
    case CardKind::Event: return {0xa8, 0x43, 0x1c};
    case CardKind::Trap: return {0x9c, 0x23, 0x2f};
    case CardKind::Loot: return {0x80, 0x68, 0x00};
    case CardKind::Unit: return {0x5b, 0x6b, 0x2e};
    case CardKind::Status: return {0xa3, 0x2c, 0x6d};
    case CardKind::Other: break;
    }
    return {0x55, 0x58, 0x5e};
}

QColor layoutColor(std::string_view name, CardKind kind)
{
    if (name == "kind")
        return colorOfKind(kind);
    if (name == "kind-light")
        return blend(colorOfKind(kind), {0xfd, 0xfa, 0xf2}, 0.84F);
    if (name == "kind-dark")
        return blend(colorOfKind(kind), {0x0c, 0x0e, 0x14}, 0.62F);
    return name.empty() ? QColor() : QColor(qstring(name));
}

QPainterPath boxOutline(BoxShape shape, const QRectF& place)
{
    QPainterPath path;
    switch (shape) {
    case BoxShape::Rectangle: path.addRect(place); break;
    case BoxShape::Rounded: path.addRoundedRect(place, boxCornerRadius, boxCornerRadius); break;
    case BoxShape::Ellipse: path.addEllipse(place); break;
    case BoxShape::Hexagon: {
        const QSizeF points = hexagonPoints(place.size());
        const QRectF body = place.adjusted(points.width(), points.height(), -points.width(), -points.height());
        const QPointF middle = place.center();
        if (points.width() > 0) {
            path.addPolygon(QPolygonF({body.topLeft(),
                                       body.topRight(),
                                       {place.right(), middle.y()},
                                       body.bottomRight(),
                                       body.bottomLeft(),
                                       {place.left(), middle.y()}}));
        } else {
            path.addPolygon(QPolygonF({body.topLeft(),
                                       {middle.x(), place.top()},
                                       body.topRight(),
                                       body.bottomRight(),
                                       {middle.x(), place.bottom()},
                                       body.bottomLeft()}));
        }
        path.closeSubpath();
        break;
    }
    }
    return path;
}

QMarginsF boxPadding(BoxShape shape, QSizeF size)
{
    QSizeF padding(std::min(18.0, size.width() / 12), std::min(12.0, size.height() / 10));
    if (shape == BoxShape::Ellipse)
        padding = size * 0.12;
    else if (shape == BoxShape::Hexagon)
        padding = padding.expandedTo(hexagonPoints(size) * 0.8);
    return {padding.width(), padding.height(), padding.width(), padding.height()};
}

QFont fontOf(const LayoutBox& box, const CardLayout& layout)
{
    const std::string& name = box.font.empty() ? layout.font : box.font;
    QString family = qstring(name);
    for (const LayoutFile& own : layout.fonts) {
        if (const QString inFile = own.name == name ? familyOfFont(own.file) : QString(); !inFile.isEmpty())
            family = inFile;
    }
    QFont font;
    if (!family.isEmpty())
        font.setFamilies({family});
    if (name == "serif")
        font.setStyleHint(QFont::Serif);
    font.setBold(box.bold);
    font.setItalic(box.italic);
    return font;
}

LayoutFile readFontFile(const QString& path)
{
    return namingFile(path, [&] {
        QFile file(path);
        openForReading(file);
        checkFileSize(file.size());
        const Asset font = Asset::fromBytes(file.read(file.size()).toStdString());
        const bool isFont = font.extension() == "ttf" || font.extension() == "otf";
        const QString family = isFont ? familyOfFont(font) : QString();
        if (family.isEmpty())
            throw Error(Message::tr("this is not a TrueType or OpenType font"));
        return LayoutFile{family.toStdString(), font};
    });
}

std::span<const std::string_view> builtInIconNames()
{
    static constexpr auto names =
        std::to_array<std::string_view>({"hp", "ap", "armour", "damage", "range", "attackAp", "push", "cost", "rad",
                                         "bounty", "anger", "speed", "carries", "builds"});
    return names;
}

IconPainter iconCalled(const QString& name, const CardLayout& layout)
{
    const auto isCalled = [&](std::string_view each) { return name.compare(qstring(each), Qt::CaseInsensitive) == 0; };
    for (const LayoutFile& own : layout.icons) {
        if (isCalled(own.name) && !imageOf({own.file}, 1).isNull())
            return ownIcon({own.file});
    }
    const std::span<const std::string_view> names = builtInIconNames();
    const auto builtIn = std::ranges::find_if(names, isCalled);
    const std::string id = builtIn == names.end() ? name.toStdString() : std::string(*builtIn);
    // Costs are paid in Rad. A rule set may bring icons for its stats.
    const std::string file = "stat-" + (id == "cost" ? "rad" : id);
    if (builtIn == names.end() && !hasIcon(file))
        return nullptr;
    return [file](QPainter& painter, const QRectF& square) {
        paintIconAt(painter, file, square.center(), square.width() / 2);
    };
}

} // namespace hexwright
