#include "lab/report_model.h"

#include "lab/chart_item.h"
#include "qtbase/text.h"

#include <QFontMetricsF>

namespace hexwright {
namespace {

using ReportLines = std::vector<ReportLine>;

void addTableLines(ReportLines& lines, const QString& key, const ReportTable& table)
{
    constexpr double padding = 18;
    QFont font;
    font.setPixelSize(13);
    const QFontMetricsF metrics(font);
    std::vector<double> widths(table.headings.size());
    const std::size_t first = lines.size();
    const auto add = [&](const char* kind, const std::vector<Statement>& cells) {
        ReportLine& line = lines.emplace_back(ReportLine{key + QStringLiteral(".row.%1").arg(lines.size() - first), kind});
        for (std::size_t column = 0; column < widths.size(); ++column) {
            const TonedText cell(cells.at(column));
            widths[column] = std::max(widths[column], std::min(metrics.horizontalAdvance(cell.text), 320.0) + padding);
            line.cells << QVariant::fromValue(cell);
        }
    };
    std::vector<Statement> headings;
    headings.reserve(table.headings.size());
    for (const Message& heading : table.headings)
        headings.push_back({heading});
    add("headings", headings);
    for (const std::vector<Statement>& row : table.rows)
        add("row", row);
    for (ReportLine& line : std::span(lines).subspan(first)) {
        line.widths = QVariantList(widths.begin(), widths.end());
        line.tableWidth = std::reduce(widths.begin(), widths.end());
    }
}

TonedText spokenChart(const ReportSection& section)
{
    QStringList words{translated(section.title)};
    for (const std::vector<Statement>& row : section.table.rows) {
        for (const Statement& cell : row)
            words << translated(cell.text);
    }
    return TonedText({Message::verbatim(words.join(", ").toStdString())});
}

} // namespace

TonedText::TonedText(const Statement& statement)
{
    constexpr std::array<std::pair<const char*, const char*>, 4> looks{
        {{"", ""}, {"good", "✓ "}, {"bad", "✗ "}, {"doubtful", "△ "}}};
    const auto [name, sign] = looks.at(static_cast<std::size_t>(statement.tone));
    tone = name;
    text = sign + translated(statement.text);
}

void ReportModel::show(const Report& report)
{
    ReportLines lines;
    for (const ReportSection& section : report.sections) {
        const QString key = QString::number(&section - report.sections.data());
        lines.push_back({key + ".heading", "heading", TonedText({section.title})});
        for (const Statement& statement : section.statements)
            lines.push_back({key + QStringLiteral(".statement.%1").arg(&statement - section.statements.data()), "statement", TonedText(statement)});
        if (section.chart)
            lines.push_back({key + ".chart", "chart", spokenChart(section), QVariant::fromValue(std::make_shared<const Chart>(*section.chart))});
        if (!section.table.rows.empty() && !(section.chart && section.chartHasTable))
            addTableLines(lines, key, section.table);
    }
    m_title = translated(report.title);
    m_basis = translated(report.basis);
    setEntries(lines);
    emit changed();
}

} // namespace hexwright
