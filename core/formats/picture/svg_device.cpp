#include "formats/picture/svg_device.h"

#include "formats/picture/svg_values.h"

#include <QFontInfo>
#include <QGlyphRun>
#include <QPaintEngine>
#include <QPainterPath>
#include <QTextLayout>
#include <QXmlStreamWriter>

namespace hexwright {

class SvgDevice::Engine : public QPaintEngine {
public:
    Engine(QSize size, const QString& title, const QString& revision, Form form)
        : QPaintEngine(AllFeatures), m_form(form)
    {
        SvgAttributes kind{{"role", "img"}};
        if (form == Form::File) {
            m_xml.writeStartDocument();
            kind = {{"xmlns", "http://www.w3.org/2000/svg"}, {"xmlns:xlink", "http://www.w3.org/1999/xlink"}};
        }
        open("svg",
             kind + SvgAttributes{{"width", QString::number(size.width())},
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
        if (m_form == Form::InPage) {
            writeText(at, item);
            return;
        }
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
        SvgAttributes placing{{"transform", svgMatrix(to)}};
        if (painter()->opacity() < 1)
            placing.emplaceBack("opacity", svgNumber(painter()->opacity()));
        if (!painter()->testRenderHint(QPainter::SmoothPixmapTransform))
            placing += SvgAttributes{{"image-rendering", "optimizeSpeed"}, {"style", "image-rendering:pixelated"}};
        if (m_form == Form::InPage || source != image.rect()) {
            leaf("image", svgImage(image.copy(source.toRect())) + placing);
            return;
        }
        const QString key = QStringLiteral("image %1").arg(image.cacheKey());
        const QString link = m_links.contains(key) ? m_links[key] : define(key, "image", svgImage(image));
        const QString clip = linkToClip();
        if (!clip.isEmpty())
            open("g", {{"clip-path", "url(" + clip + ')'}});
        leaf("use", SvgAttributes{{"xlink:href", link}} + placing);
        if (!clip.isEmpty())
            m_xml.writeEndElement();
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

    /// Its length is fixed, so that it keeps its place where the reader lacks the font.
    void writeText(QPointF at, const QTextItem& item)
    {
        const QFontInfo font(item.font());
        open("text",
             colorOf("fill", painter()->pen().color()) +
                 SvgAttributes{{"transform", svgMatrix(QTransform(painter()->transform()).translate(at.x(), at.y()))},
                               {"font-family", u'\'' + font.family() + "',system-ui,sans-serif"},
                               {"font-size", QString::number(font.pixelSize())},
                               {"textLength", svgNumber(item.width(), 100)},
                               {"lengthAdjust", "spacingAndGlyphs"}});
        m_xml.writeCharacters(svgText(item.text()));
        m_xml.writeEndElement();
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

    /// Empty if the painter's clip is no more than a rectangle.
    QString linkToClip()
    {
        constexpr int ofRectangle = 5;
        const QPainterPath clip = painter()->hasClipping() ? painter()->clipPath() : QPainterPath();
        if (clip.elementCount() <= ofRectangle)
            return {};
        const QString outline = svgOutline(painter()->transform().map(clip));
        return define(outline, "clipPath", {}, [&] { leaf("path", {{"d", outline}}); });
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
        const QPointF origin = m_form == Form::File ? QPointF(path.elementAt(0)) : QPointF();
        SvgAttributes shape = fillOf(brush, origin) + strokeOf(pen);
        if (path.fillRule() == Qt::OddEvenFill)
            shape.emplaceBack("fill-rule", "evenodd");
        shape.emplaceBack("d", svgOutline(path.translated(-origin)));
        if (m_form == Form::InPage) {
            if (!painter()->transform().isIdentity())
                shape.emplaceBack("transform", svgMatrix(painter()->transform()));
            leaf("path", shape);
            return;
        }
        QString key;
        for (const auto& [name, value] : shape)
            key += name + value;
        const QTransform to = QTransform::fromTranslate(origin.x(), origin.y()) * painter()->transform();
        leaf("use", {{"xlink:href", define(key, "path", shape)}, {"transform", svgMatrix(to)}});
    }

    Form m_form;
    QByteArray m_bytes;
    QXmlStreamWriter m_xml{&m_bytes};
    QHash<QString, QString> m_links;
};

SvgDevice::SvgDevice(QSize size, const QString& title, const QString& revision, Form form)
    : m_size(size), m_engine(std::make_unique<Engine>(size, title, revision, form))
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
