#include "formats/print/pages.h"

#include "qtbase/text.h"
#include "render/letters.h"

namespace hexwright {
namespace {

constexpr int dotsPerInch = 254;

} // namespace

Error tooManyPages()
{
    return Error(
        Message::tr(
            "this would take more than the limit of %1 pages; try a smaller --hex-size, one --part or one --deck")
            .arg(pageLimit));
}

QFont printFont(double size, bool bold)
{
    QFont font;
    font.setPixelSize(qRound(size));
    font.setBold(bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::PreferNoShaping); // a search would not find ligatures
    return font;
}

void writeLine(QPainter& painter, const QString& text, const QRectF& box, Qt::Alignment alignment, const QFont& font,
               const QColor& ink)
{
    constexpr int mostLetters = 500; // more than fit
    painter.setFont(font);
    painter.setPen(ink);
    painter.drawText(
        box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextDontClip,
        QFontMetricsF(font).elidedText(drawableText(text.left(mostLetters).simplified()), Qt::ElideRight, box.width()));
}

Pages::Pages(const WriteRequest& request, QPageSize::PageSizeId paper) : m_request(request)
{
    m_buffer.open(QIODevice::WriteOnly);
    m_writer.setResolution(dotsPerInch);
    m_writer.setPageLayout({QPageSize(paper), QPageLayout::Portrait, {}});
    m_writer.setTitle(qstring(request.scenario.name));
    m_writer.setCreator("Hexwright");
    m_painter.begin(&m_writer);
}

QRectF Pages::paper() const
{
    // The file gives its size in whole points.
    return {{}, QSizeF(m_writer.pageLayout().fullRectPoints().size()) * dotsPerInch / 72};
}

QRectF Pages::body() const
{
    return paper().marginsRemoved(QMarginsF(10, 10, 10, 16) * millimetre);
}

void Pages::expect(std::int64_t pages)
{
    if (pages > pageLimit)
        throw tooManyPages();
    m_expected = std::max(m_expected, pages);
}

Message Pages::howToPrint() const
{
    switch (m_duplex.flip) {
    case Duplex::Flip::LongEdge: return Message::tr("Print at 100% on both sides, flipping on the long edge");
    case Duplex::Flip::ShortEdge: return Message::tr("Print at 100% on both sides, flipping on the short edge");
    case Duplex::Flip::None: break;
    }
    return Message::tr("Print at 100% on one side");
}

void Pages::begin(const Message& label)
{
    expect(m_countedToLimit + 1);
    m_request.progress.report(m_countedToLimit++, m_expected);
    turnTo(label);
}

void Pages::beginFront(const Message& label)
{
    if (hasBacks() && m_count % 2 == 1)
        turnTo(Message::tr("Blank, for printing on both sides"));
    begin(label);
}

void Pages::beginBack(const Message& label)
{
    QTransform placing;
    if (m_duplex.flip == Duplex::Flip::ShortEdge)
        placing.translate(paper().width(), paper().height()).rotate(180);
    turnTo(label, placing.translate(m_duplex.shift.x(), m_duplex.shift.y()));
}

void Pages::turnTo(const Message& label, const QTransform& placing)
{
    if (m_count++ > 0)
        m_writer.newPage();
    m_painter.setTransform(placing);
    if (label.empty())
        return;

    QString right = translated(Message::tr("%1 · %2").arg(label).arg(Message::tr("Page %1").arg(m_count)));
    if (!m_request.revision.empty())
        right.prepend(translated(Message::tr("Revision %1").arg(m_request.revision)) + QStringLiteral(" · "));
    const QFont font = printFont(2.6 * millimetre);
    const QRectF footer(body().left(), footerTop(), body().width(), 4 * millimetre);
    write(right, footer, Qt::AlignRight, font, Qt::darkGray);
    const double taken = QFontMetricsF(font).horizontalAdvance(right) + 5 * millimetre;
    write(qstring(m_request.scenario.name), footer.adjusted(0, 0, -taken, 0), Qt::AlignLeft, font, Qt::darkGray);
}

void Pages::write(const QString& text, const QRectF& box, Qt::Alignment alignment, const QFont& font, const QColor& ink)
{
    writeLine(m_painter, text, box, alignment, font, ink);
}

void Pages::markCuts(const QRectF& block, const QList<double>& xs, const QList<double>& ys)
{
    constexpr double gap = 0.5 * millimetre;
    QList<QLineF> marks;
    for (const double x : xs)
        marks << QLineF(x, block.top() - gap, x, block.top() - markReach)
              << QLineF(x, block.bottom() + gap, x, block.bottom() + markReach);
    for (const double y : ys)
        marks << QLineF(block.left() - gap, y, block.left() - markReach, y)
              << QLineF(block.right() + gap, y, block.right() + markReach, y);
    m_painter.setPen(QPen(Qt::black, 0.15 * millimetre));
    m_painter.drawLines(marks);
}

QByteArray Pages::finish()
{
    m_painter.end();
    return m_buffer.data();
}

} // namespace hexwright
