#include "render/fitted_text.h"

#include "render/letters.h"

#include <QPainter>
#include <QRegularExpression>
#include <QTextLayout>

namespace hexwright {
namespace {

constexpr int smallestFittedSize = 10;
constexpr qsizetype mostFittedLetters = 12'000; // more than fit on a card
// Of the font's size.
constexpr double paragraphGap = 0.25;
constexpr double inlineIconSide = 1.1;

} // namespace

FittedText::FittedText(Style style, const QString& text) : m_style(std::move(style))
{
    append(text);
}

void FittedText::append(const QString& text)
{
    static const QRegularExpression inBraces(QStringLiteral("\\{([^{}\\n]{1,80})\\}"));
    const qsizetype room = mostFittedLetters - m_text.size();
    QString drawable = drawableText(text.left(room + 1), m_style.font);
    m_shortened = m_shortened || std::max(text.size(), drawable.size()) > room;
    drawable.truncate(room);
    drawable.replace(u'\n', QChar::LineSeparator).replace(u'\t', u' ');
    qsizetype taken = 0;
    for (const QRegularExpressionMatch& match : inBraces.globalMatch(drawable)) {
        if (IconPainter icon = m_style.iconCalled ? m_style.iconCalled(match.captured(1)) : nullptr) {
            m_text += drawable.sliced(taken, match.capturedStart() - taken);
            m_icons.emplace_back(static_cast<int>(m_text.size()), std::move(icon));
            m_text += QChar::Nbsp;
            taken = match.capturedEnd();
        }
    }
    m_text += drawable.sliced(taken);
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

QSizeF FittedText::layOut(QTextLayout& layout, int size, double width, bool breakWords, const QColor& halo) const
{
    QFont font = m_style.font;
    font.setPixelSize(size);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    QTextOption option(m_style.alignment & Qt::AlignHorizontal_Mask);
    option.setWrapMode(breakWords ? QTextOption::WrapAtWordBoundaryOrAnywhere : QTextOption::WordWrap);
    option.setUseDesignMetrics(true);
    layout.setText(m_text);
    layout.setFont(font);
    layout.setTextOption(option);

    QList<QTextLayout::FormatRange> formats;
    QTextCharFormat bold;
    bold.setFontWeight(QFont::Bold);
    for (const auto& [start, length] : m_leads)
        formats.append({start, length, bold});
    QTextCharFormat wide;
    wide.setFontLetterSpacingType(QFont::AbsoluteSpacing);
    wide.setFontLetterSpacing((inlineIconSide + 0.1) * size - QFontMetricsF(font).horizontalAdvance(QChar::Nbsp));
    for (const auto& [place, icon] : m_icons)
        formats.append({place, 1, wide});
    if (halo.isValid()) {
        QTextCharFormat outlined;
        outlined.setTextOutline(QPen(halo, size * 0.18, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        formats.append({0, static_cast<int>(m_text.size()), outlined});
    }
    layout.setFormats(formats);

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

FittedText::Fit FittedText::paint(QPainter& painter, const QRectF& box, int largest, const QColor& halo) const
{
    largest = std::max(largest, smallestFittedSize);
    int size = largestThatFits(box.size(), std::clamp(m_style.legible, smallestFittedSize, largest), largest, false);
    const bool breakWords = size == 0;
    if (breakWords)
        size = largestThatFits(box.size(), smallestFittedSize, largest, true);
    const Fit fit{std::max(size, smallestFittedSize), size != 0 && !m_shortened};

    QTextLayout layout;
    const double spare = std::max(0.0, box.height() - layOut(layout, fit.size, box.width(), breakWords).height());
    const double above = m_style.alignment.testFlag(Qt::AlignBottom) ? spare : 0;
    const QPointF corner = box.topLeft() + QPointF(0, m_style.alignment.testFlag(Qt::AlignVCenter) ? spare / 2 : above);
    const auto shows = [&](const QTextLine& line) { return line.rect().bottom() <= box.height(); };
    const auto draw = [&](const QTextLayout& text) {
        for (int line = 0; line < text.lineCount() && shows(text.lineAt(line)); ++line)
            text.lineAt(line).draw(&painter, corner);
    };
    if (halo.isValid()) {
        QTextLayout outlined;
        layOut(outlined, fit.size, box.width(), breakWords, halo);
        draw(outlined);
    }
    draw(layout);
    for (const auto& [place, icon] : m_icons) {
        const QTextLine line = layout.lineForTextPosition(place);
        if (!line.isValid() || !shows(line))
            break;
        QRectF square(0, 0, inlineIconSide * fit.size, inlineIconSide * fit.size);
        square.moveCenter(corner + QPointF((line.cursorToX(place) + line.cursorToX(place, QTextLine::Trailing)) / 2,
                                           line.y() + line.ascent() - 0.35 * fit.size));
        icon(painter, square);
    }
    return fit;
}

} // namespace hexwright
