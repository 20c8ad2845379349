#pragma once

#include <QColor>
#include <QFont>
#include <QList>
#include <QRectF>
#include <QString>

#include <functional>

class QPainter;
class QTextLayout;

namespace hexwright {

/// Paints an icon into a square.
using IconPainter = std::function<void(QPainter&, const QRectF&)>;

/// Text that is set as large as a box allows. Sizes are of the font, in the painter's units.
class FittedText {
public:
    struct Style {
        QFont font;
        Qt::Alignment alignment = Qt::AlignLeft;
        /// Below this size it breaks a word that is wider than the box, rather than shrink for it.
        int legible = 0;
        /// For a name that the text has in braces. If it gives null, they stay text.
        std::function<IconPainter(const QString& name)> iconCalled;
    };

    explicit FittedText(Style style, const QString& text = {});

    /// Adds a paragraph, of which `lead` is bold.
    void addParagraph(const QString& lead, const QString& rest);
    [[nodiscard]] bool isEmpty() const { return m_text.isEmpty(); }

    struct Fit {
        int size = 0;
        bool whole = true; ///< false if it is cut off even at the smallest
    };

    [[nodiscard]] double heightAt(int size, double width) const;
    /// A `halo` round the letters sets them off from a picture.
    Fit paint(QPainter& painter, const QRectF& box, int largest, const QColor& halo = {}) const;

private:
    QSizeF layOut(QTextLayout& layout, int size, double width, bool breakWords, const QColor& halo = {}) const;
    /// 0 if there is none.
    [[nodiscard]] int largestThatFits(QSizeF box, int least, int most, bool breakWords) const;

    void append(const QString& text);

    Style m_style;
    QString m_text;
    QList<std::pair<int, int>> m_leads;         ///< the start and the length of each
    QList<std::pair<int, IconPainter>> m_icons; ///< each after the place of the blank that keeps room for it
    bool m_shortened = false;
};

} // namespace hexwright
