#include "report/html_report.h"

#include "formats/picture/legend.h"
#include "formats/picture/svg_device.h"
#include "qtbase/text.h"
#include "render/chart_painter.h"
#include "report/heat_pictures.h"
#include "report/html_parts.h"
#include "report/html_style.h"

#include <QPainter>

#include <set>

namespace hexwright {
namespace {

QString htmlChart(const Chart& chart, const Message& title, int width)
{
    const ChartStyle style = paperChartStyle();
    const QSize size(width, static_cast<int>(chartHeight(chart, style, width)));
    SvgDevice svg(size, translated(title), {}, SvgDevice::Form::InPage);
    QPainter painter(&svg);
    paintChart(painter, QRect({}, size), chart, style);
    painter.end();
    return QString::fromUtf8(svg.bytes());
}

bool showsIntervals(const ReportSection& section)
{
    return section.chart && std::ranges::any_of(section.chart->series, [](const Series& series) {
               return std::ranges::any_of(series.data, [](const ChartValue& datum) { return datum.low < datum.high; });
           });
}

QString htmlCaption(const Message& basis)
{
    return basis.empty() ? QString() : htmlElement("figcaption", htmlText(basis));
}

/// With `above` and `below` it.
QString htmlMap(const QImage& image, QSize size, const Message& meaning, const QString& above, const QString& below)
{
    return QStringLiteral("<figure style=\"width:%1px\">%2</figure>\n")
        .arg(QString::number(std::max(size.width(), htmlPhoneWidth)), above + htmlImage(image, size, meaning) + below);
}

/// And then a map for each of the first few that point at hexes. `mapped` has the titles of the page's maps so far.
QString htmlStatements(const ReportSection& section, const Report& report, std::set<std::string>& mapped)
{
    constexpr std::size_t mostMaps = 12;
    QString html;
    std::vector<const Evidence*> placed;
    for (const Statement& statement : section.statements) {
        html += htmlStatement("p", statement);
        const Evidence* evidence = statement.evidence.get();
        if (evidence == nullptr)
            continue;
        if (const Message command = evidence->game ? howToPlay(*evidence->game) : Message(); !command.empty())
            html += htmlElement("p", htmlText(command), "meaning game");
        if (!evidence->cells.empty() && report.board && mapped.size() < mostMaps &&
            mapped.insert(evidence->title.english()).second)
            placed.push_back(evidence);
    }
    if (placed.empty())
        return html;
    const HeatPictures pictures(*report.board, htmlPhoneWidth, htmlPageWidth);
    QString maps;
    for (const Evidence* evidence : placed)
        maps += htmlMap(pictures.imageWith(evidence->cells), pictures.size(), evidence->title, {},
                        htmlCaption(evidence->title));
    return html + htmlElement("div", maps, "maps");
}

QString htmlSection(const ReportSection& section, const Report& report, std::set<std::string>& mapped)
{
    QString html = (section.title.empty() ? QString() : htmlElement("h2", htmlText(section.title))) +
                   htmlStatements(section, report, mapped);
    if (section.chart) {
        html += htmlElement("figure",
                            htmlElement("div", htmlChart(*section.chart, section.title, htmlPageWidth), "wide") +
                                htmlElement("div", htmlChart(*section.chart, section.title, htmlPhoneWidth), "narrow") +
                                htmlCaption(report.basis));
    }
    if (!section.table.rows.empty()) {
        const QString table = htmlTable(section.table);
        html += section.chart && section.chartHasTable
                    ? htmlElement("details", htmlElement("summary", htmlText(Message::tr("As a table"))) + table)
                    : table;
    }
    return htmlElement("section", html);
}

QString htmlHeatmap(const Heatmap& heatmap, const HeatPictures& pictures, const Message& basis)
{
    MapReading reading = *heatmap.reading;
    // From its least, 47 deaths beside 53 would be the palest beside the darkest.
    if (reading.scale == MapReading::Scale::Rising)
        reading.least = 0;
    QString meaning = htmlText(heatmap.meaning);
    QString key;
    for (const auto& [figure, color] : keyOf(reading)) {
        const QString shown = HeatPictures::asShown(color).name();
        if (HeatPictures::onlyMarks(reading))
            meaning.prepend(QStringLiteral(R"(<span class="swatch" style="background:%1"></span>)").arg(shown));
        else
            key += QStringLiteral(R"(<span style="border-color:%1">%2</span>)").arg(shown).arg(figure);
    }
    return htmlMap(pictures.image(reading), pictures.size(), heatmap.meaning,
                   htmlElement("h3", htmlText(heatmap.title)) + htmlElement("p", meaning, "meaning"),
                   htmlElement("div", key, "key") + htmlCaption(basis));
}

QString htmlHeatmaps(const Report& report)
{
    if (!report.board || report.heatmaps.empty())
        return {};
    const HeatPictures pictures(*report.board, htmlPhoneWidth, htmlPageWidth);
    QString maps;
    QString blanks;
    for (const Heatmap& heatmap : report.heatmaps) {
        if (heatmap.reading && !heatmap.reading->empty())
            maps += htmlHeatmap(heatmap, pictures, report.basis);
        else
            blanks += htmlElement("p", htmlText(Message::tr("%1: none.").arg(heatmap.title)));
    }
    return htmlElement("section", htmlElement("h2", htmlText(Message::tr("Where it happens"))) + blanks +
                                      htmlElement("div", maps, "maps"));
}

} // namespace

QByteArray htmlReport(const Report& report)
{
    QString body;
    if (!report.basis.empty())
        body += htmlElement("p", htmlText(report.basis), "basis");
    if (std::ranges::any_of(report.sections, showsIntervals))
        body += htmlElement(
            "p",
            htmlText(Message::tr(
                "Thin lines, shaded bands and ranges in brackets show where the true figure lies, 19 times in 20.")),
            "meaning");
    std::set<std::string> mapped;
    for (const ReportSection& section : report.sections)
        body += htmlSection(section, report, mapped);
    body += htmlHeatmaps(report);
    return htmlPage(report.title, body);
}

} // namespace hexwright
