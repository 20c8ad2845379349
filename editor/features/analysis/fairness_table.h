#pragma once

#include "lists/keyed_list.h"
#include "measure/fairness.h"
#include "project/document.h"

#include <QColor>

namespace hexwright {

struct FairnessCell {
    Q_GADGET
    QML_VALUE_TYPE(fairnessCell)
    Q_PROPERTY(QString text MEMBER text CONSTANT)
    Q_PROPERTY(QString help MEMBER help CONSTANT)
    Q_PROPERTY(QString picture MEMBER picture CONSTANT)
    Q_PROPERTY(bool outlier MEMBER outlier CONSTANT)

public:
    QString text;
    QString help;
    QString picture;      ///< of a heading, in place of its text
    bool outlier = false; ///< the best or the worst of a column in which seats differ much
};

struct FairnessRow {
    Q_GADGET
    QML_VALUE_TYPE(fairnessRow)
    Q_PROPERTY(int seat MEMBER seat CONSTANT)
    Q_PROPERTY(QColor tint MEMBER tint CONSTANT)
    Q_PROPERTY(QColor ink MEMBER ink CONSTANT)
    Q_PROPERTY(QVariantList cells MEMBER cells CONSTANT)

public:
    QString key;
    int seat = 0;
    QColor tint;
    QColor ink;
    QVariantList cells; ///< of FairnessCell
};

/// What the map on view gives each seat, after every edit while it is `wanted`.
class FairnessTable : public hexwright::KeyedList {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The analysis owns it")
    Q_PROPERTY(bool wanted MEMBER m_wanted NOTIFY wantedChanged)
    Q_PROPERTY(QVariantList headings MEMBER m_headings NOTIFY measured)

public:
    explicit FairnessTable(Document& document);

    Job* job() { return &m_job; }

signals:
    void wantedChanged();
    void measured();

private:
    void refresh();
    void show(const std::vector<SeatStanding>& seats);

    Document& m_document;
    bool m_wanted = false;
    QVariantList m_headings; ///< of FairnessCell
    Job m_job;
};

} // namespace hexwright
