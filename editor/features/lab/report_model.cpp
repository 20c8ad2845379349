#include "lab/report_model.h"

#include "qtbase/text.h"

#include <QFontMetricsF>

namespace hexwright {
namespace {

using ReportLines = std::vector<ReportLine>;
using ReportPart = report_part::Kind;

void addTableLines(ReportLines& lines, const QString& key, const ReportTable& table)
{
    constexpr double padding = 18;
    constexpr double widestCell = 320;
    QFont font;
    font.setPixelSize(13);
    const QFontMetricsF metrics(font);
    std::vector<ColumnWidths> widths(table.headings.size());
    const std::size_t first = lines.size();
    const auto add = [&](ReportPart part, const std::vector<Statement>& cells) {
        ReportLine& line =
            lines.emplace_back(ReportLine{key + QStringLiteral(".row.%1").arg(lines.size() - first), part});
        for (std::size_t column = 0; column < widths.size(); ++column) {
            const TonedText cell(cells.at(column));
            auto& [ofWords, ofCells] = widths[column];
            ofCells = std::max(ofCells, std::min(metrics.horizontalAdvance(cell.text), widestCell) + padding);
            for (const QString& word : cell.text.split(u' '))
                ofWords = std::max(ofWords, std::min(metrics.horizontalAdvance(word), widestCell) + padding / 2);
            line.cells << cell;
        }
    };
    std::vector<Statement> headings;
    headings.reserve(table.headings.size());
    std::string allHeadings;
    for (const Message& heading : table.headings) {
        headings.push_back({heading});
        allHeadings += heading.english();
    }
    add(ReportPart::TableHeadings, headings);
    for (const std::vector<Statement>& row : table.rows)
        add(ReportPart::TableRow, row);
    for (ReportLine& line : std::span(lines).subspan(first)) {
        line.table = QString::number(qChecksum(allHeadings));
        line.columns = widths;
    }
}

ReportLine lineOf(const QString& key, const Statement& statement)
{
    ReportLine line{key, ReportPart::Statement, TonedText(statement)};
    line.hasEvidence = statement.evidence != nullptr;
    if (line.hasEvidence && statement.evidence->game)
        line.gameTitle = translated(statement.evidence->game->title);
    return line;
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
    using enum text_tone::Kind;
    constexpr std::array<std::pair<text_tone::Kind, const char*>, 4> looks{
        {{Plain, ""}, {Good, "✓ "}, {Bad, "✗ "}, {Doubtful, "△ "}}};
    const auto [kind, sign] = looks.at(static_cast<std::size_t>(statement.tone));
    tone = kind;
    text = sign + translated(statement.text);
}

int ReportLine::widthOf(int column, double room) const
{
    if (column < 0 || column >= std::ssize(columns))
        return 0;
    ColumnWidths all;
    for (const ColumnWidths& each : columns)
        all = {all.ofWords + each.ofWords, all.ofCells + each.ofCells};
    const auto [ofWords, ofCells] = columns[column];
    if (room < all.ofWords)
        return static_cast<int>(ofWords * room / all.ofWords);
    return static_cast<int>(
        std::lerp(ofWords, ofCells, std::min((room - all.ofWords) / (all.ofCells - all.ofWords), 1.0)));
}

void ReportModel::show(const Report& report)
{
    std::string chosenTitle = evidence() != nullptr ? evidence()->title.english() : std::string();
    m_evidence.clear();
    m_chosen.clear();
    ReportLines lines;
    for (const ReportSection& section : report.sections) {
        const QString key = QString::number(&section - report.sections.data());
        lines.push_back({key + ".heading", ReportPart::Heading, TonedText({section.title})});
        for (const Statement& statement : section.statements) {
            lines.push_back(
                lineOf(key + QStringLiteral(".statement.%1").arg(&statement - section.statements.data()), statement));
            if (!statement.evidence)
                continue;
            m_evidence[lines.back().key] = statement.evidence;
            const bool wasChosen = statement.evidence->title.english() == chosenTitle;
            if (m_chosen.isEmpty() || wasChosen)
                m_chosen = lines.back().key;
            if (wasChosen)
                chosenTitle.clear();
        }
        if (section.chart)
            lines.push_back({key + ".chart", ReportPart::Chart, spokenChart(section),
                             SharedChart{std::make_shared<const Chart>(*section.chart)}});
        if (!section.table.rows.empty() && !(section.chart && section.chartHasTable))
            addTableLines(lines, key, section.table);
    }
    m_title = translated(report.title);
    m_basis = translated(report.basis);
    setEntries(lines);
    emit changed();
    emit choiceChanged();
}

bool ReportModel::pointsAtHexes() const
{
    return std::ranges::any_of(m_evidence, [](const auto& entry) { return !entry.second->cells.empty(); });
}

const Evidence* ReportModel::evidence() const
{
    const auto found = m_evidence.find(m_chosen);
    return found == m_evidence.end() ? nullptr : found->second.get();
}

void ReportModel::choose(const QString& key)
{
    m_chosen = key;
    emit choiceChanged();
    emit picked();
}

} // namespace hexwright
