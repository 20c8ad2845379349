#include "legend/reading_legend.h"

#include "render/reading_painter.h"

namespace hexwright {

QList<Badge> legendOf(const MapReading& reading)
{
    QList<Badge> legend;
    if (reading.empty() || reading.scale == MapReading::Scale::Seats)
        return legend;
    const int steps = std::min(reading.most - reading.least, 6);
    for (int step = 0; step <= steps; ++step) {
        const int figure = reading.least + (reading.most - reading.least) * step / std::max(steps, 1);
        legend << Badge{QString::number(figure), colorOfFigure(reading, figure)};
    }
    return legend;
}

} // namespace hexwright
