#include "legend/reading_legend.h"

#include "render/colors.h"
#include "render/reading_painter.h"

namespace hexwright {

QVariantList legendOf(const MapReading& reading)
{
    QVariantList legend;
    if (reading.empty() || reading.scale == MapReading::Scale::Seats)
        return legend;
    const int steps = std::min(reading.most - reading.least, 6);
    for (int step = 0; step <= steps; ++step) {
        const int figure = reading.least + (reading.most - reading.least) * step / std::max(steps, 1);
        const QColor tint = colorOfFigure(reading, figure);
        legend << QVariantMap{{"figure", figure}, {"tint", tint}, {"ink", inkOn(tint)}};
    }
    return legend;
}

} // namespace hexwright
