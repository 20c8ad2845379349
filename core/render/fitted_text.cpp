#include "render/fitted_text.h"

#include "render/letters.h"

#include <QPainter>
#include <QTextLayout>

namespace hexwright {
namespace {

constexpr int smallestFittedSize = 10;
constexpr double paragraphGap = 0.25;           // of the font's size
constexpr qsizetype mostFittedLetters = 12'000; // more than fit on a card

} // namespace

FittedText::FittedText(const QString& text, int legible, Qt::Alignment alignment, bool bold)
    : m_legible(legible), m_alignment(alignment), m_bold(bold)
{
    append(text);
}

void FittedText::append(const QString& text)
{
    const qsizetype room = mostFittedLetters - m_text.size();
    const QString drawable = drawableText(text.left(room + 1));
    m_shortened = m_shortened || std::max(text.size(), drawable.size()) > room;
    m_text += drawable.left(room).replace(u'\n', QChar::LineSeparator).replace(u'\t', u' ');
}

void FittedText::addParagraph(const QString& lead, const QString& rest)
{
    if (!isEmpty())
        append(QStringLiteral("\n"));
    const auto start = static_cast<int>(m_text.size());
    append(lead);
    if (m_text.size() > start)
        m_leads.emplace_back(start, static_cast<int>(m_text.size()) - start);
    append(rest);
}

QSizeF FittedText::layOut(QTextLayout& layout, int size, double width, bool breakWords) const
{
    QFont font;
    font.setPixelSize(size);
    font.setBold(m_bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    QTextOption option(m_alignment & Qt::AlignHorizontal_Mask);
    option.setWrapMode(breakWords ? QTextOption::WrapAtWordBoundaryOrAnywhere : QTextOption::WordWrap);
    option.setUseDesignMetrics(true);
    layout.setText(m_text);
    layout.setFont(font);
    layout.setTextOption(option);
    QTextCharFormat bold;
    bold.setFontWeight(QFont::Bold);
    QList<QTextLayout::FormatRange> leads;
    for (const auto& [start, length] : m_leads)
        leads.append({start, length, bold});
    layout.setFormats(leads);
    layout.setCacheEnabled(true);
    QSizeF taken(0, 0);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        if (line.textStart() > 0 && m_text[line.textStart() - 1] == QChar::LineSeparator)
            taken.rheight() += size * paragraphGap;
        line.setPosition({0, taken.height()});
        taken = {std::max(taken.width(), line.naturalTextWidth()), taken.height() + line.height()};
    }
    layout.endLayout();
    return taken;
}

double FittedText::heightAt(int size, double width) const
{
    QTextLayout layout;
    return m_text.isEmpty() ? 0 : layOut(layout, size, width, true).height();
}

int FittedText::largestThatFits(QSizeF box, int least, int most, bool breakWords) const
{
    int found = 0;
    for (int size = most; least <= most; size = (least + most) / 2) {
        QTextLayout layout;
        const QSizeF taken = layOut(layout, size, box.width(), breakWords);
        if (taken.height() <= box.height() && (breakWords || taken.width() <= box.width())) {
            found = size;
            least = size + 1;
        } else {
            most = size - 1;
        }
    }
    return found;
}

FittedText::Fit FittedText::paint(QPainter& painter, const QRectF& box, int largest) const
{
    int size = largestThatFits(box.size(), m_legible, largest, false);
    const bool breakWords = size == 0;
    if (breakWords)
        size = largestThatFits(box.size(), smallestFittedSize, largest, true);
    const Fit fit{std::max(size, smallestFittedSize), size != 0 && !m_shortened};

    QTextLayout layout;
    const double spare = std::max(0.0, box.height() - layOut(layout, fit.size, box.width(), breakWords).height());
    const QPointF corner = box.topLeft() + QPointF(0, m_alignment.testFlag(Qt::AlignVCenter) ? spare / 2 : 0);
    for (int line = 0; line < layout.lineCount() && layout.lineAt(line).rect().bottom() <= box.height(); ++line)
        layout.lineAt(line).draw(&painter, corner);
    return fit;
}

} // namespace hexwright
