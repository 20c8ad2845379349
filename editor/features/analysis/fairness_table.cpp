#include "analysis/fairness_table.h"

#include "art/art_provider.h"
#include "validate/thresholds.h"

#include <QLocale>

#include <QFontMetrics>

namespace hexwright {
namespace {

constexpr int noWalk = std::numeric_limits<int>::max();

struct FairnessColumn {
    FairnessCell heading;
    std::function<int(const SeatStanding&)> figureOf;
    bool (Thresholds::*differMuch)(int, int) const = nullptr;
};

std::vector<FairnessColumn> fairnessColumns(Tiling tiling)
{
    const auto walk = [](Landmark landmark, const QString& help, const QString& picture) {
        return FairnessColumn{FairnessCell{{}, help, picture},
                              [landmark](const SeatStanding& seat) { return seat.walkTo(landmark).value_or(noWalk); },
                              &Thresholds::walksDifferMuch};
    };
    return {
        walk(Landmark::Enemy, FairnessTable::tr("Cost of the walk to the nearest enemy"), toolArt("start")),
        walk(Landmark::Synthesizer, FairnessTable::tr("Cost of the walk to the nearest synthesizer"),
             toolArt("synthesizer")),
        walk(Landmark::Breeder, FairnessTable::tr("Cost of the walk to the nearest breeder"), toolArt("breeder")),
        walk(Landmark::Nexus, FairnessTable::tr("Cost of the walk to the nearest nexus"),
             tileArt(tiling, {}, typeIndexOf(Terrain::Nexus))),
        {{FairnessTable::tr("Tiles"), FairnessTable::tr("Tiles that are nearer to this seat than to any other")},
         &SeatStanding::tiles,
         &Thresholds::tilesDifferMuch},
        {{FairnessTable::tr("Levels"), FairnessTable::tr("The sum of those tiles’ levels")}, &SeatStanding::levels}};
}

} // namespace

FairnessTable::FairnessTable(Document& document) : m_document(document)
{
    connect(&document, &Document::settled, this, &FairnessTable::refresh);
    connect(this, &FairnessTable::wantedChanged, this, &FairnessTable::refresh);
}

void FairnessTable::refresh()
{
    if (!m_wanted)
        return;
    m_job.start(
        {}, [](const Scenario& scenario, const Progress& /*progress*/) { return measureFairness(scenario).seats; },
        std::tuple(m_document.scenario()), [this](const std::vector<SeatStanding>& seats) { show(seats); });
}

void FairnessTable::show(const std::vector<SeatStanding>& seats)
{
    std::vector<FairnessRow> rows;
    rows.reserve(seats.size());
    for (const SeatStanding& seat : seats)
        rows.push_back({QString::number(seat.seat), seat.seat, Badge::ofSeat(seat.seat)});
    m_headings.clear();
    const Thresholds thresholds = thresholdsOf(m_document.scenario());
    for (const FairnessColumn& column : fairnessColumns(m_document.scenario().tiling())) {
        std::vector<int> figures(seats.size());
        std::ranges::transform(seats, figures.begin(), column.figureOf);
        if (std::ranges::count(figures, noWalk) == std::ssize(figures))
            continue;
        const auto [least, most] = std::ranges::minmax(figures);
        const bool uneven = column.differMuch != nullptr && (thresholds.*column.differMuch)(least, most);
        m_headings << column.heading;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const int figure = figures[row];
            rows[row].cells << FairnessCell{.text = figure == noWalk ? QStringLiteral("–") : QLocale().toString(figure),
                                            .help = column.heading.help,
                                            .outlier = uneven && (figure == least || figure == most)};
        }
    }
    setEntries(rows);
    emit measured();
}

int FairnessTable::fittingWidth(int column) const
{
    QFont font;
    font.setPixelSize(13);
    font.setBold(true);
    const QFontMetrics metrics(font);
    const FairnessCell heading = m_headings.value(column);
    int widest = heading.picture.isEmpty() ? metrics.horizontalAdvance(heading.text) : 0;
    for (int row = 0; row < rowCount(); ++row)
        widest = std::max(widest, metrics.horizontalAdvance(at<FairnessRow>(row).cells.value(column).text));
    return widest + metrics.height() / 2;
}

} // namespace hexwright
