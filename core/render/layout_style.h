#pragma once

#include "model/card_layout.h"
#include "render/fitted_text.h"

#include <QPainterPath>

namespace hexwright {

// What the words of a layout stand for: its colours, shapes, fonts and icons.

QColor colorOfKind(CardKind kind);
/// Invalid if `name` is empty or is no colour.
QColor layoutColor(std::string_view name, CardKind kind);

QPainterPath boxOutline(BoxShape shape, const QRectF& place);
/// How far words keep from the edges of a box of this size that has a fill or an outline.
QMarginsF boxPadding(BoxShape shape, QSizeF size);

/// Without its size.
QFont fontOf(const LayoutBox& box, const CardLayout& layout);
/// Named by its family. Throws an Error that names the file, if it is no font.
LayoutFile readFontFile(const QString& path);

/// Those that any text can have in braces.
std::span<const std::string_view> builtInIconNames();
/// The layout's own or a built-in one, in any case of letters. Null if there is none.
IconPainter iconCalled(const QString& name, const CardLayout& layout);

} // namespace hexwright
