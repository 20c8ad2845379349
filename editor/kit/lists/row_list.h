#pragma once

#include "lists/keyed_list.h"

namespace hexwright {

/// An entry of a list to pick from: a scenario, a card, a tool, a finding.
struct Row {
    Q_GADGET
    QML_VALUE_TYPE(listRow)
    Q_PROPERTY(QString key MEMBER key CONSTANT)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString detail MEMBER detail CONSTANT)
    Q_PROPERTY(QString text MEMBER text CONSTANT)
    Q_PROPERTY(QString picture MEMBER picture CONSTANT)
    Q_PROPERTY(bool current MEMBER current CONSTANT)
    Q_PROPERTY(bool marked MEMBER marked CONSTANT)

public:
    QString key;
    QString title;
    QString detail;
    QString picture; ///< the URL of an image, if it has one
    bool current = false;
    bool marked = false; ///< an override, or an error
    QString text;        ///< more than fits beside the title
};

class RowList : public hexwright::KeyedList {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Lists are filled in C++")

public:
    void setRows(const std::vector<Row>& rows) { setEntries(rows); }
    Q_INVOKABLE hexwright::Row row(int number) const { return data(index(number), Qt::UserRole).value<Row>(); }
    /// The first that is current, or -1.
    Q_INVOKABLE int currentRow() const
    {
        for (int number = 0; number < rowCount({}); ++number) {
            if (row(number).current)
                return number;
        }
        return -1;
    }
};

} // namespace hexwright
