#pragma once

#include "model/report.h"
#include "models/keyed_list.h"

namespace hexwright {

/// A Statement, for TonedLabel.qml.
struct TonedText {
    Q_GADGET
    QML_VALUE_TYPE(tonedText)
    Q_PROPERTY(QString text MEMBER text CONSTANT)
    Q_PROPERTY(QString tone MEMBER tone CONSTANT)

public:
    TonedText() = default;
    /// The text begins with a sign for its tone.
    explicit TonedText(const Statement& statement);

    QString text;
    QString tone; ///< "good", "bad", "doubtful" or empty
    bool operator==(const TonedText&) const = default;
};

/// A heading, a statement, a chart, or a row of a table.
struct ReportLine {
    Q_GADGET
    QML_VALUE_TYPE(reportLine)
    Q_PROPERTY(QString key MEMBER key CONSTANT)
    Q_PROPERTY(QString kind MEMBER kind CONSTANT)
    Q_PROPERTY(hexwright::TonedText words MEMBER words CONSTANT)
    Q_PROPERTY(QVariant chart MEMBER chart CONSTANT)
    Q_PROPERTY(QVariantList cells MEMBER cells CONSTANT)
    Q_PROPERTY(QVariantList widths MEMBER widths CONSTANT)
    Q_PROPERTY(double tableWidth MEMBER tableWidth CONSTANT)

public:
    QString key;
    QString kind;    ///< "heading", "statement", "chart", "headings" or "row"
    TonedText words; ///< of a chart: what a screen reader says
    QVariant chart;
    QVariantList cells;  ///< of TonedText
    QVariantList widths; ///< in which no cell of a column wraps
    double tableWidth = 0;
};

/// A Report as lines for ReportView.qml, so that only those on view cost anything.
class ReportModel : public hexwright::KeyedList {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Reports are made in C++")
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString basis MEMBER m_basis NOTIFY changed)

public:
    void show(const Report& report);
    [[nodiscard]] const QString& title() const { return m_title; }

signals:
    void changed();

private:
    QString m_title;
    QString m_basis;
};

} // namespace hexwright
