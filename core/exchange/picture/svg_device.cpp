#include "exchange/picture/svg_device.h"

#include <QBuffer>
#include <QGlyphRun>
#include <QPaintEngine>
#include <QPainterPath>
#include <QTextLayout>
#include <QXmlStreamWriter>

namespace hexwright {
namespace {

using SvgAttributes = QList<std::pair<QString, QString>>;

QString svgNumber(double value, double steps = 1e4)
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

/// XML has no way to write most control characters.
QString svgText(QString text)
{
    return text.removeIf([](QChar letter) { return letter < u' ' || letter.unicode() >= 0xfffe; });
}

SvgAttributes svgImage(const QImage& image)
{
    QBuffer png;
    image.save(&png, "png");
    return {{"width", QString::number(image.width())},
            {"height", QString::number(image.height())},
            {"xlink:href", "data:image/png;base64," + png.data().toBase64()}};
}

} // namespace

class SvgDevice::Engine : public QPaintEngine {
public:
    Engine(QSize size, const QString& title, const QString& revision) : QPaintEngine(AllFeatures)
    {
        m_xml.writeStartDocument();
        open("svg", {{"xmlns", "http://www.w3.org/2000/svg"},
                     {"xmlns:xlink", "http://www.w3.org/1999/xlink"},
                     {"width", QString::number(size.width())},
                     {"height", QString::number(size.height())},
                     {"viewBox", QStringLiteral("0 0 %1 %2").arg(size.width()).arg(size.height())}});
        m_xml.writeTextElement("title", svgText(title));
        if (!revision.isEmpty())
            m_xml.writeTextElement("desc", "Revision " + svgText(revision));
    }

    [[nodiscard]] const QByteArray& bytes() const { return m_bytes; }
    [[nodiscard]] Type type() const override { return User; }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    void updateState(const QPaintEngineState& /*state*/) override {}

    bool end() override
    {
        m_xml.writeEndDocument();
        return true;
    }

    void drawPath(const QPainterPath& path) override { draw(path, painter()->pen(), painter()->brush()); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override
    {
        QPainterPath path;
        path.addPolygon(QList<QPointF>(points, points + count));
        path.setFillRule(mode == WindingMode ? Qt::WindingFill : Qt::OddEvenFill);
        if (mode != PolylineMode)
            path.closeSubpath();
        draw(path, painter()->pen(), mode == PolylineMode ? QBrush() : painter()->brush());
    }

    void drawTextItem(const QPointF& at, const QTextItem& item) override
    {
        QTextLayout layout(item.text(), item.font());
        layout.beginLayout();
        const QTextLine line = layout.createLine();
        layout.endLayout();
        for (const QGlyphRun& run : layout.glyphRuns()) {
            for (qsizetype i = 0; i < run.positions().size(); ++i) {
                const QPointF place = at + run.positions().at(i) - QPointF(0, line.ascent());
                draw(run.rawFont().pathForGlyph(run.glyphIndexes().at(i)).translated(place), Qt::NoPen,
                     painter()->pen().brush());
            }
        }
    }

    void drawPixmap(const QRectF& target, const QPixmap& pixmap, const QRectF& source) override
    {
        drawImage(target, pixmap.toImage(), source, {});
    }

    void drawImage(const QRectF& target, const QImage& image, const QRectF& source,
                   Qt::ImageConversionFlags /*flags*/) override
    {
        QTransform to = painter()->transform();
        to.translate(target.x(), target.y()).scale(target.width() / source.width(), target.height() / source.height());
        leaf("image", svgImage(image.copy(source.toRect())) + SvgAttributes{{"transform", svgMatrix(to)},
                                                                            {"image-rendering", "optimizeSpeed"},
                                                                            {"style", "image-rendering:pixelated"}});
    }

    void repeat(quint64 key, const std::function<void()>& paint)
    {
        const QTransform to = painter()->transform();
        const QString link = define(QStringLiteral("repeated %1").arg(key), "g", {}, [&] {
            painter()->setTransform({to.m11(), to.m12(), to.m21(), to.m22(), 0, 0});
            paint();
            painter()->setTransform(to);
        });
        leaf("use", {{"xlink:href", link}, {"x", svgNumber(to.dx(), 100)}, {"y", svgNumber(to.dy(), 100)}});
    }

private:
    void open(const QString& name, const SvgAttributes& attributes)
    {
        m_xml.writeStartElement(name);
        for (const auto& [key, value] : attributes)
            m_xml.writeAttribute(key, value);
    }

    void leaf(const QString& name, const SvgAttributes& attributes)
    {
        open(name, attributes);
        m_xml.writeEndElement();
        m_xml.writeCharacters("\n");
    }

    /// Writes an element the first time that `key` comes, and returns the link to it.
    QString define(
        const QString& key, const QString& name, const SvgAttributes& attributes,
        const std::function<void()>& writeContent = [] {})
    {
        if (!m_links.contains(key)) {
            const QString id = u'd' + QString::number(m_links.size(), 36);
            m_links[key] = u'#' + id;
            open("defs", {});
            open(name, SvgAttributes{{"id", id}} + attributes);
            writeContent();
            m_xml.writeEndElement();
            m_xml.writeEndElement();
        }
        return m_links[key];
    }

    SvgAttributes colorOf(const QString& part, const QColor& color)
    {
        const double opacity = color.alphaF() * painter()->opacity();
        SvgAttributes attributes{{part, color.name()}};
        if (opacity < 1)
            attributes.emplaceBack(part + "-opacity", svgNumber(opacity));
        return attributes;
    }

    SvgAttributes fillOf(const QBrush& brush, QPointF origin)
    {
        if (brush.style() != Qt::TexturePattern)
            return brush.style() == Qt::NoBrush ? SvgAttributes{{"fill", "none"}} : colorOf("fill", brush.color());
        const QImage image = brush.textureImage();
        const QString to = svgMatrix(brush.transform() * QTransform::fromTranslate(-origin.x(), -origin.y()));
        const SvgAttributes pattern{{"patternUnits", "userSpaceOnUse"},
                                    {"patternTransform", to},
                                    {"width", QString::number(image.width())},
                                    {"height", QString::number(image.height())}};
        const auto writeImage = [&] { leaf("image", svgImage(image)); };
        return {
            {"fill", "url(" + define(to + QString::number(image.cacheKey()), "pattern", pattern, writeImage) + ')'}};
    }

    SvgAttributes strokeOf(const QPen& pen)
    {
        if (pen.style() == Qt::NoPen || pen.brush().style() == Qt::NoBrush)
            return {};
        SvgAttributes attributes = colorOf("stroke", pen.color());
        attributes.emplaceBack("stroke-width", svgNumber(pen.widthF()));
        if (pen.capStyle() != Qt::FlatCap)
            attributes.emplaceBack("stroke-linecap", pen.capStyle() == Qt::RoundCap ? "round" : "square");
        if (pen.joinStyle() == Qt::RoundJoin || pen.joinStyle() == Qt::BevelJoin)
            attributes.emplaceBack("stroke-linejoin", pen.joinStyle() == Qt::RoundJoin ? "round" : "bevel");
        QStringList dashes;
        for (const double length : pen.dashPattern())
            dashes << svgNumber(length * pen.widthF());
        if (!dashes.empty())
            attributes.emplaceBack("stroke-dasharray", dashes.join(u' '));
        return attributes;
    }

    void draw(const QPainterPath& path, const QPen& pen, const QBrush& brush)
    {
        if (path.isEmpty())
            return;
        // Moved to its first point, a shape is the same wherever it lies.
        const QPointF origin = path.elementAt(0);
        SvgAttributes shape = fillOf(brush, origin) + strokeOf(pen);
        if (path.fillRule() == Qt::OddEvenFill)
            shape.emplaceBack("fill-rule", "evenodd");
        shape.emplaceBack("d", svgOutline(path.translated(-origin)));
        QString key;
        for (const auto& [name, value] : shape)
            key += name + value;
        const QTransform to = QTransform::fromTranslate(origin.x(), origin.y()) * painter()->transform();
        leaf("use", {{"xlink:href", define(key, "path", shape)}, {"transform", svgMatrix(to)}});
    }

    QByteArray m_bytes;
    QXmlStreamWriter m_xml{&m_bytes};
    QHash<QString, QString> m_links;
};

SvgDevice::SvgDevice(QSize size, const QString& title, const QString& revision)
    : m_size(size), m_engine(std::make_unique<Engine>(size, title, revision))
{
}

SvgDevice::~SvgDevice() = default;

void SvgDevice::repeat(quint64 key, const std::function<void()>& paint)
{
    m_engine->repeat(key, paint);
}

QByteArray SvgDevice::bytes() const
{
    return m_engine->bytes();
}

QPaintEngine* SvgDevice::paintEngine() const
{
    return m_engine.get();
}

int SvgDevice::metric(PaintDeviceMetric metric) const
{
    switch (metric) {
    case PdmWidth: return m_size.width();
    case PdmHeight: return m_size.height();
    case PdmDpiX:
    case PdmDpiY:
    case PdmPhysicalDpiX:
    case PdmPhysicalDpiY: return 96;
    case PdmDepth: return 32;
    case PdmDevicePixelRatioScaled: return static_cast<int>(devicePixelRatioFScale());
    default: return 1;
    }
}

} // namespace hexwright
