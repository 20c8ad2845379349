#include "widget_palette.h"

#include <QApplication>
#include <QMetaEnum>
#include <QPalette>

namespace hexwright {
namespace {

/// The colours of a QML window, whose palette has a property for each role.
QPalette paletteOf(const QWindow& window)
{
    const auto* colors = window.property("palette").value<QObject*>();
    QPalette palette(colors->property("button").value<QColor>(), colors->property("window").value<QColor>());
    using enum QPalette::ColorRole;
    for (const auto role : {WindowText, Base, AlternateBase, Text, PlaceholderText, ButtonText, Highlight,
                            HighlightedText, ToolTipBase, ToolTipText}) {
        QByteArray name = QMetaEnum::fromType<QPalette::ColorRole>().valueToKey(role);
        name = name.left(1).toLower() + name.mid(1);
        palette.setColor(role, colors->property(name.constData()).value<QColor>());
    }
    palette.setColor(Link, palette.color(Highlight));
    for (const auto role : {WindowText, Text, ButtonText})
        palette.setColor(QPalette::Disabled, role, palette.color(PlaceholderText));
    return palette;
}

} // namespace

void colourWidgetsLike(const QWindow* editor)
{
    // Only for widgets, so that the program's own palette still tells what the system prefers.
    if (editor != nullptr && editor->inherits("QQuickApplicationWindow"))
        QApplication::setPalette(paletteOf(*editor), "QWidget");
}

} // namespace hexwright
