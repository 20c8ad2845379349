#pragma once

#include "legend/badge.h"
#include "lists/keyed_list.h"
#include "measure/fairness.h"
#include "project/document.h"

namespace hexwright {

struct FairnessCell {
    Q_GADGET
    QML_VALUE_TYPE(fairnessCell)

public:
    GADGET_PROPERTY(QString, text);
    GADGET_PROPERTY(QString, help);
    GADGET_PROPERTY(QString, picture);      ///< of a heading, in place of its text
    GADGET_PROPERTY(bool, outlier) = false; ///< the best or the worst of a column in which seats differ much
};

struct FairnessRow {
    Q_GADGET
    QML_VALUE_TYPE(fairnessRow)

public:
    QString key;
    GADGET_PROPERTY(int, seat) = 0;
    GADGET_PROPERTY(hexwright::Badge, badge);
    GADGET_PROPERTY(QList<hexwright::FairnessCell>, cells);
};

/// What the map on view gives each seat, after every edit while it is `wanted`.
class FairnessTable : public hexwright::KeyedList {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The analysis owns it")
    Q_PROPERTY(bool wanted MEMBER m_wanted NOTIFY wantedChanged)
    Q_PROPERTY(QList<hexwright::FairnessCell> headings READ headings NOTIFY measured)

public:
    explicit FairnessTable(Document& document);

    [[nodiscard]] QList<FairnessCell> headings() const { return m_headings; }
    /// In pixels, for every figure of a column.
    Q_INVOKABLE int fittingWidth(int column) const;
    Job* job() { return &m_job; }

signals:
    void wantedChanged();
    void measured();

private:
    void refresh();
    void show(const std::vector<SeatStanding>& seats);

    Document& m_document;
    bool m_wanted = false;
    QList<FairnessCell> m_headings;
    Job m_job;
};

} // namespace hexwright
