#pragma once

#include "lab/chart_item.h"
#include "lists/keyed_list.h"
#include "view/report.h"

namespace hexwright {

namespace text_tone {
Q_NAMESPACE
QML_NAMED_ELEMENT(TextTone)
/// Tone, which knows no Qt.
enum class Kind { Plain, Good, Bad, Doubtful };
Q_ENUM_NS(Kind)
} // namespace text_tone

namespace report_part {
Q_NAMESPACE
QML_NAMED_ELEMENT(ReportPart)
enum class Kind { Heading, Statement, Chart, TableHeadings, TableRow };
Q_ENUM_NS(Kind)
} // namespace report_part

/// A Statement, for TonedLabel.qml.
struct TonedText {
    Q_GADGET
    QML_VALUE_TYPE(tonedText)

public:
    TonedText() = default;
    /// The text begins with a sign for its tone.
    explicit TonedText(const Statement& statement);

    GADGET_PROPERTY(QString, text);
    GADGET_PROPERTY(hexwright::text_tone::Kind, tone) = text_tone::Kind::Plain;

    bool operator==(const TonedText&) const = default;
};

struct ColumnWidths {
    double ofWords = 0; ///< in which no word breaks
    double ofCells = 0; ///< in which no cell wraps
};

struct ReportLine {
    Q_GADGET
    QML_VALUE_TYPE(reportLine)

public:
    GADGET_PROPERTY(QString, key);
    GADGET_PROPERTY(hexwright::report_part::Kind, part) = report_part::Kind::Statement;
    GADGET_PROPERTY(hexwright::TonedText, words); ///< of a chart: what a screen reader says
    GADGET_PROPERTY(hexwright::SharedChart, chart);
    GADGET_PROPERTY(QList<hexwright::TonedText>, cells);
    GADGET_PROPERTY(bool, hasEvidence) = false;
    GADGET_PROPERTY(QString, gameTitle); ///< of its evidence; empty if that has no game
    GADGET_PROPERTY(QString, table);     ///< the same for all that have its headings
    std::vector<ColumnWidths> columns;

    /// Short of room, cells wrap between words, and only then inside them.
    Q_INVOKABLE int widthOf(int column, double room) const;
    Q_INVOKABLE double fittingWidth(int column) const { return columns.at(column).ofCells; }
};

/// A Report as lines for ReportView.qml, so that only those on view cost anything.
class ReportModel : public hexwright::KeyedList {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Reports are made in C++")
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString basis MEMBER m_basis NOTIFY changed)
    Q_PROPERTY(QString chosen MEMBER m_chosen NOTIFY choiceChanged)

public:
    /// The chosen statement stays so if it is still there. Otherwise the first that has evidence is.
    void show(const Report& report);
    [[nodiscard]] const QString& title() const { return m_title; }
    [[nodiscard]] bool pointsAtHexes() const;
    /// Of the chosen statement, or null.
    [[nodiscard]] const Evidence* evidence() const;

    Q_INVOKABLE void choose(const QString& key);

signals:
    void changed();
    void choiceChanged();
    /// By the user.
    void picked();
    /// The game of the chosen statement.
    void watchRequested();

private:
    QString m_title;
    QString m_basis;
    std::map<QString, std::shared_ptr<const Evidence>> m_evidence; ///< by the key of its line
    QString m_chosen;
};

} // namespace hexwright
