#pragma once

#include "lists/keyed_list.h"
#include "view/report.h"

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

struct ColumnWidths {
    double ofWords = 0; ///< in which no word breaks
    double ofCells = 0; ///< in which no cell wraps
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

public:
    QString key;
    QString kind;    ///< "heading", "statement", "chart", "headings" or "row"
    TonedText words; ///< of a chart: what a screen reader says
    QVariant chart;
    QVariantList cells; ///< of TonedText
    std::vector<ColumnWidths> columns;

    /// Short of room, cells wrap between words, and only then inside them.
    Q_INVOKABLE int widthOf(int column, double room) const;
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
