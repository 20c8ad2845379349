#include "analysis/map_overlay.h"

#include "balance/usage.h"
#include "balance/wording.h"
#include "legend/reading_legend.h"
#include "qtbase/text.h"

namespace hexwright {
namespace {

constexpr int firstHeatKind = namesOf(Overlay{}).size();

} // namespace

MapOverlay::MapOverlay(Document& document, std::function<GamesSoFar()> games)
    : m_document(document), m_games(std::move(games))
{
    connect(&document, &Document::scenarioReplaced, this, [this] {
        m_job.cancel();
        show(nullptr, {});
        m_seat = 0;
        emit chosen();
    });
    connect(&document, &Document::settled, this, &MapOverlay::readMap);
}

QStringList MapOverlay::titles()
{
    QStringList titles;
    for (const std::string_view name : namesOf(Overlay{}))
        titles << translated(titleOf(*fromName<Overlay>(name)));
    for (const balance::Heat heat : balance::allHeats)
        titles << translated(titleOf(heat));
    return titles;
}

void MapOverlay::choose(int kind)
{
    m_kind = kind;
    m_seat = 0;
    m_job.cancel();
    show(nullptr, {});
    emit chosen();
    emit heatWanted(kind >= firstHeatKind);
    readMap();
    readGames();
}

void MapOverlay::measureFrom(int seat)
{
    const int wanted = seat == m_seat ? 0 : seat;
    choose(static_cast<int>(Overlay::Distance));
    m_seat = wanted;
    emit chosen();
    readMap();
}

void MapOverlay::readMap()
{
    if (m_kind == 0 || m_kind >= firstHeatKind)
        return;
    const auto kind = static_cast<Overlay>(m_kind);
    m_job.start(
        {},
        [](const Scenario& scenario, Overlay overlay, int seat, const Progress& /*progress*/) {
            return std::make_shared<const MapReading>(readingOf(scenario, overlay, seat));
        },
        std::tuple(m_document.scenario(), kind, m_seat),
        [this, kind](const std::shared_ptr<const MapReading>& reading) { show(reading, meaningOf(kind, m_seat)); });
}

void MapOverlay::readGames()
{
    if (m_kind < firstHeatKind)
        return;
    const GamesSoFar soFar = m_games();
    const std::shared_ptr<const balance::GrowingBatch>& growingBatch = soFar.growingBatch;
    if (soFar.unplayable) {
        m_job.cancel();
        show(nullptr, Message::tr("There are no games to show, as the scenario cannot be played"));
    }
    // The first few games would flicker.
    if (!growingBatch || (growingBatch->games() < 100 && soFar.moreToCome))
        return;
    m_job.start(
        {},
        [](const std::shared_ptr<const balance::GrowingBatch>& games, balance::Heat heat,
           const Progress& /*progress*/) { return heatmapOf(games->result(), heat); },
        std::tuple(growingBatch, balance::allHeats.at(m_kind - firstHeatKind)),
        [this, growingBatch](const Heatmap& heatmap) {
            show(heatmap.reading, Message::tr("%1 (%2, games: %3)")
                                      .arg(heatmap.meaning)
                                      .arg(botsText(growingBatch->result().plan.lineup))
                                      .arg(growingBatch->games()));
        });
}

void MapOverlay::show(const std::shared_ptr<const MapReading>& reading, const Message& meaning)
{
    m_meaning = reading && reading->empty() ? tr("%1: none on this map").arg(titles().at(kind())) : translated(meaning);
    m_legend = reading ? legendOf(*reading) : QList<Badge>();
    emit read(reading);
}

} // namespace hexwright
