#include "formats/print/sheet_flow.h"

#include "render/colors.h"
#include "render/letters.h"

#include <QRegularExpression>
#include <QTextLayout>

namespace hexwright {
namespace {

constexpr double columnGap = 7 * millimetre;

/// As it can be drawn and broken into lines.
QString flowingText(const QString& text)
{
    constexpr std::int64_t mostLettersOnAPage = 10'000;
    if (text.size() > pageLimit * mostLettersOnAPage)
        throw tooManyPages();
    // Qt measures the whole rest of a word for each line that it breaks off, so an endless one is given joints.
    static const QRegularExpression longRun(R"((\S{500}))");
    // A number stays with its unit and its sign: "2 AP", "3 × Spider".
    static const QRegularExpression spaceToKeep(R"((?<=\d) (?=×|\p{Lu}\w{1,2}\b)|(?<=×) )");
    return drawableText(text)
        .replace(spaceToKeep, QStringLiteral("\u00a0"))
        .replace(longRun, QStringLiteral("\\1\u200b"))
        .replace(u'\n', QChar::LineSeparator);
}

} // namespace

SheetFlow::SheetFlow(Pages& pages)
    : m_pages(pages), m_body(pages.body().marginsRemoved(QMarginsF(4, 3, 4, 0) * millimetre))
{
    m_pages.begin(Message::tr("%1 · %2").arg(pages.howToPrint()).arg(Message::tr("Scenario sheet")));
    m_top = m_columnTop = m_body.top();
}

QRectF SheetFlow::take(double height)
{
    keepTogether(height);
    return {m_body.left() + m_column * (columnWidth() + columnGap), std::exchange(m_top, m_top + height), columnWidth(),
            height};
}

void SheetFlow::beginColumns()
{
    m_columns = 2;
    m_top = m_columnTop = m_top + 4 * millimetre;
}

void SheetFlow::title(const QString& text)
{
    paragraph(flowingText(text), printFont(7.5 * millimetre, true));
}

void SheetFlow::heading(const QString& text)
{
    m_top += m_top > m_columnTop ? 2.5 * millimetre : 0;
    keepTogether(22 * millimetre);
    paragraph(flowingText(text), printFont(3.8 * millimetre, true));
    const QRectF rule = take(1.5 * millimetre);
    m_pages.painter().setPen(QPen(Qt::gray, 0.2 * millimetre));
    m_pages.painter().drawLine(rule.topLeft(), rule.topRight());
}

void SheetFlow::entry(const QString& lead, const QString& text)
{
    const QString bold = lead.isEmpty() ? lead : flowingText(lead) + u' ';
    paragraph(bold + flowingText(text), printFont(2.9 * millimetre), static_cast<int>(bold.size()));
    m_top += 1 * millimetre;
}

double SheetFlow::columnWidth() const
{
    return (m_body.width() - (m_columns - 1) * columnGap) / m_columns;
}

void SheetFlow::paragraph(const QString& text, const QFont& font, int boldLetters)
{
    constexpr int mostLinesKeptTogether = 5;
    constexpr double leading = 1.1;
    QTextLayout layout(text, font, m_pages.painter().device());
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(wrapping);
    QTextCharFormat bold;
    bold.setFontWeight(QFont::Bold);
    layout.setFormats({{0, boldLetters, bold}});
    layout.setCacheEnabled(true);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine())
        line.setLineWidth(columnWidth());
    layout.endLayout();
    const int lines = layout.lineCount();
    for (int i = 0; i < lines; ++i) {
        const double height = layout.lineAt(i).height() * leading;
        if (i == 0)
            keepTogether(height * (lines <= mostLinesKeptTogether ? lines : 2));
        const QRectF row = take(height);
        m_pages.painter().setPen(boardInk);
        layout.lineAt(i).draw(&m_pages.painter(), row.topLeft());
    }
}

void SheetFlow::keepTogether(double height)
{
    if (m_top + height <= m_body.bottom())
        return;
    if (++m_column < m_columns && m_columnTop + height <= m_body.bottom())
        m_top = m_columnTop;
    else
        turnPage();
}

void SheetFlow::turnPage()
{
    m_pages.begin(Message::tr("Scenario sheet"));
    m_column = 0;
    m_top = m_columnTop = m_body.top();
}

} // namespace hexwright
