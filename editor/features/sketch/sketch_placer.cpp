#include "sketch/sketch_placer.h"

#include "canvas/sketch_painter.h"
#include "edit/scenario_edits.h"
#include "model/limits.h"
#include "render/pictures.h"
#include "render/shapes.h"

namespace hexwright {
namespace {

int sketchPosition(double units)
{
    return qRound(std::clamp<double>(units * Sketch::fineness, -Sketch::farthest, Sketch::farthest));
}

/// As large as fits in `room`, in the picture's own shape.
void fitSketch(Sketch& sketch, QSizeF room)
{
    const QSizeF shape = imageOf(sketch.picture, 1024).size().expandedTo({1, 1});
    const QSizeF size = shape.scaled(room, Qt::KeepAspectRatio);
    sketch.width = std::clamp(sketchPosition(size.width()), 1, limits::number);
    sketch.height = std::clamp(sketchPosition(size.height()), 1, limits::number);
}

} // namespace

SketchPlacer::SketchPlacer(Document& document, FileActions& files) : m_document(document), m_files(files)
{
    connect(&document, &Document::scenarioReplaced, this, [this] { m_placing = false; });
    connect(&document, &Document::changed, this, &SketchPlacer::changed);
    connect(document.layers(), &Layers::changed, this, &SketchPlacer::changed);
}

bool SketchPlacer::placing() const
{
    return m_placing && present() && !m_document.layers()->guards(MapLayer::Sketch);
}

void SketchPlacer::setPlacing(bool placing)
{
    if (placing && m_document.layers()->guards(MapLayer::Sketch))
        m_document.refuse(Message::tr("the sketch's layer is hidden or locked"));
    m_placing = placing;
    emit changed();
}

QRectF SketchPlacer::frame() const
{
    return frameOf(sketch());
}

void SketchPlacer::choose()
{
    const FileKind kind{tr("Pictures"), {QStringLiteral("png"), QStringLiteral("jpg"), QStringLiteral("jpeg")}};
    m_files.choose({tr("Choose a Sketch"), false, {}, {kind}}, [this](const QString& path) {
        m_files.attempt(tr("Could not read the picture"), [&] { lay(m_files.readLinkedPicture(path)); });
    });
}

void SketchPlacer::lay(const Picture& picture)
{
    // A new version of a sketch goes where the old one was.
    QRectF room = present() ? frame() : extentOf(m_document.scenario().tiling(), m_document.scenario().tiles);
    if (room.isNull())
        room = {-10, -8, 20, 16};
    Sketch wanted = sketch();
    wanted.picture = picture;
    fitSketch(wanted, room.size());
    wanted.left = sketchPosition(room.center().x()) - wanted.width / 2;
    wanted.top = sketchPosition(room.center().y()) - wanted.height / 2;
    setPlacing(change(Message::tr("Choose a sketch"), wanted));
}

void SketchPlacer::remove()
{
    change(Message::tr("Remove the sketch"), {});
}

void SketchPlacer::hold(bool held)
{
    if (held)
        m_document.beginGesture();
    else
        m_document.endGesture();
}

void SketchPlacer::moveBy(double right, double down)
{
    Sketch wanted = sketch();
    wanted.left = sketchPosition(frame().left() + right);
    wanted.top = sketchPosition(frame().top() + down);
    change(Message::tr("Move the sketch"), wanted);
}

void SketchPlacer::widenBy(double units)
{
    Sketch wanted = sketch();
    fitSketch(wanted, {std::max(frame().width() + units, 1.0), static_cast<double>(limits::number) / Sketch::fineness});
    change(Message::tr("Size the sketch"), wanted);
}

void SketchPlacer::fadeTo(int opacity)
{
    Sketch wanted = sketch();
    wanted.opacity = std::clamp(opacity, 0, 100);
    change(Message::tr("Fade the sketch"), wanted);
}

bool SketchPlacer::change(const Message& title, const Sketch& wanted)
{
    return m_document.apply(changeScenario(m_document.viewpoint().scenario, title,
                                           [wanted](ProjectScenario& scenario) { scenario.sketch = wanted; }));
}

} // namespace hexwright
