#pragma once

#include "formats/format.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace hexwright {

/// Pages are painted in tenths of a millimetre.
constexpr double millimetre = 10;
/// Backs do not count.
constexpr std::int64_t pageLimit = 300;

/// How far a crop mark reaches from what it points at.
constexpr double markReach = 4 * millimetre;

Error tooManyPages();

/// `size` is the height of a line's letters.
QFont printFont(double size, bool bold = false);

/// One line, cut short if it must be.
void writeLine(QPainter& painter, const QString& text, const QRectF& box, Qt::Alignment alignment, const QFont& font,
               const QColor& ink);

/// How the backs of sheets are printed.
struct Duplex {
    enum class Flip { LongEdge, ShortEdge, None };

    Flip flip = Flip::None;
    QPointF shift; ///< of the backs, as one sees them upright
};

/// A PDF in the making.
class Pages {
public:
    Pages(const WriteRequest& request, QPageSize::PageSizeId paper);

    [[nodiscard]] QRectF paper() const;
    /// Within what any printer reaches, and above the footer.
    [[nodiscard]] QRectF body() const;
    QPainter& painter() { return m_painter; }

    /// Before the first page.
    void setDuplex(const Duplex& duplex) { m_duplex = duplex; }
    [[nodiscard]] bool hasBacks() const { return m_duplex.flip != Duplex::Flip::None; }
    /// What to choose in the printer's dialog.
    [[nodiscard]] Message howToPrint() const;

    /// For the progress. Throws an Error past the limit, as begin() does.
    void expect(std::int64_t pages);
    /// Begins a page. Without a label, it has no footer.
    void begin(const Message& label);
    /// The same on a new sheet of paper, if need be after a blank page.
    void beginFront(const Message& label);
    /// The other side of a front. Whichever edge it is flipped on, what lay at x there lies at behind(x) here.
    void beginBack(const Message& label);
    [[nodiscard]] QPointF behind(QPointF onFront) const { return {paper().width() - onFront.x(), onFront.y()}; }
    /// Nothing else may reach below this on a page with a footer.
    [[nodiscard]] double footerTop() const { return paper().bottom() - 11 * millimetre; }

    void write(const QString& text, const QRectF& box, Qt::Alignment alignment, const QFont& font, const QColor& ink);
    /// Short lines that point at `block` from outside, where it is to be cut.
    void markCuts(const QRectF& block, const QList<double>& xs, const QList<double>& ys);

    QByteArray finish();

private:
    void turnTo(const Message& label, const QTransform& placing = {});

    const WriteRequest& m_request;
    QBuffer m_buffer;
    QPdfWriter m_writer{&m_buffer};
    QPainter m_painter;
    Duplex m_duplex;
    std::int64_t m_count = 0;
    std::int64_t m_countedToLimit = 0;
    std::int64_t m_expected = 1;
};

} // namespace hexwright
