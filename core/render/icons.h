#pragma once

#include <QColor>
#include <QPointF>

#include <string_view>

class QPainter;

namespace hexwright {

bool hasIcon(std::string_view name);
/// Paints NAME.svg of resources/icons/board or core/rules/*/icons
/// from -1 to 1 both ways, with `tint` for its currentColor.
void paintIcon(QPainter& painter, std::string_view name, const QColor& tint = {});
/// The same, reaching `radius` from `centre`.
void paintIconAt(QPainter& painter, std::string_view name, QPointF centre, double radius, const QColor& tint = {});

} // namespace hexwright
