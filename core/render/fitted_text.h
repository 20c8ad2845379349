#pragma once

#include <QList>
#include <QRectF>
#include <QString>

class QPainter;
class QTextLayout;

namespace hexwright {

/// Text that is set as large as a box allows. Sizes are of the font, in the painter's units.
class FittedText {
public:
    /// Below `legible` it breaks a word that is wider than the box, rather than shrink for it.
    FittedText(const QString& text, int legible, Qt::Alignment alignment, bool bold = false);

    /// Adds a paragraph, of which `lead` is bold.
    void addParagraph(const QString& lead, const QString& rest);
    [[nodiscard]] bool isEmpty() const { return m_text.isEmpty(); }

    struct Fit {
        int size = 0;
        bool whole = true; ///< false if it is cut off even at the smallest
    };

    [[nodiscard]] double heightAt(int size, double width) const;
    Fit paint(QPainter& painter, const QRectF& box, int largest) const;

private:
    QSizeF layOut(QTextLayout& layout, int size, double width, bool breakWords) const;
    /// 0 if there is none.
    [[nodiscard]] int largestThatFits(QSizeF box, int least, int most, bool breakWords) const;

    void append(const QString& text);

    QString m_text;
    QList<std::pair<int, int>> m_leads; ///< the start and the length of each
    bool m_shortened = false;
    int m_legible;
    Qt::Alignment m_alignment;
    bool m_bold;
};

} // namespace hexwright
