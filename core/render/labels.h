#pragma once

#include <QColor>
#include <QPointF>
#include <QString>

class QPainter;

namespace hexwright {

// Sizes are in board units. Text is one line, centred, and cut short so that it stays within paintReach of its cell.

void paintText(QPainter& painter, const QString& text, QPointF centre, double height, const QColor& ink);

/// A plain ground for what paintText() writes there.
void paintPlate(QPainter& painter, const QString& text, QPointF centre, double height, const QColor& fill);

/// Text on a pill, which is a disc for one character.
void paintBadge(QPainter& painter, const QString& text, QPointF centre, double height, const QColor& fill);

/// A badge for the name of a place, right above or below its cell's centre. A long name is set smaller before it is
/// cut.
void paintNameBadge(QPainter& painter, const QString& name, QPointF centre, double height, const QColor& fill);

} // namespace hexwright
