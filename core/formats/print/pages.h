#pragma once

#include "formats/format.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace hexwright {

/// Pages are painted in tenths of a millimetre.
constexpr double millimetre = 10;
constexpr std::int64_t pageLimit = 300;

Error tooManyPages();

/// `size` is the height of a line's letters.
QFont printFont(double size, bool bold = false);

/// A PDF in the making.
class Pages {
public:
    Pages(const WriteRequest& request, QPageSize::PageSizeId paper);

    [[nodiscard]] QRectF paper() const;
    /// Within what any printer reaches, and above the footer.
    [[nodiscard]] QRectF body() const;
    [[nodiscard]] std::int64_t count() const { return m_count; }
    QPainter& painter() { return m_painter; }

    /// For the progress. Throws an Error past the limit, as begin() does.
    void expect(std::int64_t pages);
    /// Begins a page. Without a label, it has no footer.
    void begin(const Message& label);

    /// One line, cut short if it must be.
    void write(const QString& text, const QRectF& box, Qt::Alignment alignment, const QFont& font, const QColor& ink);
    /// Short lines that point at `block` from outside, where it is to be cut.
    void markCuts(const QRectF& block, const QList<double>& xs, const QList<double>& ys);

    QByteArray finish();

private:
    const WriteRequest& m_request;
    QBuffer m_buffer;
    QPdfWriter m_writer{&m_buffer};
    QPainter m_painter;
    std::int64_t m_count = 0;
    std::int64_t m_expected = 1;
};

} // namespace hexwright
