#pragma once

#include "formats/print/pages.h"

namespace hexwright {

/// Runs down the pages of the scenario sheet: first at their whole width, and then in two columns.
class SheetFlow {
public:
    explicit SheetFlow(Pages& pages);

    [[nodiscard]] const QRectF& body() const { return m_body; }

    /// Room for something that cannot be split.
    QRectF take(double height);
    void beginColumns();

    void title(const QString& text);
    /// It stays with the first lines under it.
    void heading(const QString& text);
    /// The lead is in bold.
    void entry(const QString& lead, const QString& text);

private:
    [[nodiscard]] double columnWidth() const;
    void paragraph(const QString& text, const QFont& font, int boldLetters = 0);
    void keepTogether(double height);
    void turnPage();

    Pages& m_pages;
    QRectF m_body;
    int m_columns = 1;
    int m_column = 0;
    double m_columnTop = 0;
    double m_top = 0;
};

} // namespace hexwright
