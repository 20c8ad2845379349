#include "analysis/map_overlay.h"

#include "qtbase/text.h"
#include "render/colors.h"
#include "render/reading_painter.h"

namespace hexwright {

MapOverlay::MapOverlay(Document& document) : m_document(document)
{
    connect(&document, &Document::scenarioReplaced, this, [this] {
        show(nullptr);
        choose(kind());
    });
    connect(&document, &Document::settled, this, [this] {
        if (m_kind != Overlay::None)
            refresh();
    });
    connect(this, &MapOverlay::chosen, this, &MapOverlay::refresh);
}

QStringList MapOverlay::titles()
{
    QStringList titles;
    for (const std::string_view name : namesOf(Overlay{}))
        titles << translated(titleOf(*fromName<Overlay>(name)));
    return titles;
}

void MapOverlay::choose(int kind)
{
    m_kind = static_cast<Overlay>(kind);
    m_seat = 0;
    emit chosen();
}

void MapOverlay::measureFrom(int seat)
{
    m_kind = Overlay::Distance;
    m_seat = seat == m_seat ? 0 : seat;
    emit chosen();
}

void MapOverlay::refresh()
{
    if (m_kind == Overlay::None) {
        m_job.cancel();
        show(nullptr);
        return;
    }
    m_job.start(
        {},
        [scenario = m_document.scenario(), kind = m_kind, seat = m_seat](const Progress& /*progress*/) {
            return std::make_shared<const MapReading>(readingOf(scenario, kind, seat));
        },
        [this](const std::shared_ptr<const MapReading>& reading) { show(reading); });
}

void MapOverlay::show(const std::shared_ptr<const MapReading>& reading)
{
    m_legend.clear();
    m_meaning = reading ? translated(meaningOf(m_kind, m_seat)) : QString();
    if (reading && reading->empty())
        m_meaning = tr("%1: none on this map").arg(titles().at(kind()));
    if (reading && !reading->empty() && reading->scale != MapReading::Scale::Seats) {
        const int steps = std::min(reading->most - reading->least, 6);
        for (int step = 0; step <= steps; ++step) {
            const int figure = reading->least + (reading->most - reading->least) * step / std::max(steps, 1);
            const QColor tint = colorOfFigure(*reading, figure);
            m_legend << QVariantMap{{"figure", figure}, {"tint", tint}, {"ink", inkOn(tint)}};
        }
    }
    emit read(reading);
}

} // namespace hexwright
