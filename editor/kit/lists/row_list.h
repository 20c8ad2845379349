#pragma once

#include "lists/keyed_list.h"

namespace hexwright {

/// An entry of a list to pick from: a scenario, a card, a tool, a command.
struct Row {
    Q_GADGET
    QML_VALUE_TYPE(listRow)

public:
    GADGET_PROPERTY(QString, key);
    GADGET_PROPERTY(QString, title);
    GADGET_PROPERTY(QString, detail);
    GADGET_PROPERTY(QString, picture); ///< the URL of an image, if it has one
    GADGET_PROPERTY(bool, current) = false;
    GADGET_PROPERTY(bool, marked) = false;   ///< it calls for attention
    GADGET_PROPERTY(bool, inactive) = false; ///< it cannot be used now, or has been undone
    GADGET_PROPERTY(QString, text);          ///< more than fits beside the title

    bool operator==(const Row&) const = default;
};

class RowList : public hexwright::KeyedList {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Lists are filled in C++")

public:
    void setRows(const std::vector<Row>& rows) { setEntries(rows); }
    Q_INVOKABLE hexwright::Row row(int number) const { return at<Row>(number); }
    /// The first that is current, or -1.
    Q_INVOKABLE int currentRow() const
    {
        for (int number = 0; number < rowCount(); ++number) {
            if (row(number).current)
                return number;
        }
        return -1;
    }
};

} // namespace hexwright
