#pragma once

#include "lists/gadget.h"

#include <QAbstractListModel>

namespace hexwright {

/// The base of every list model. A row is one Q_GADGET, which a delegate takes as its property `entry`.
class EntryList : public QAbstractListModel {
    Q_OBJECT
    QML_ANONYMOUS

public:
    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const final { return parent.isValid() ? 0 : m_count; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const final;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const final { return {{Qt::UserRole, "entry"}}; }

    /// An empty one for a row that is not there.
    template <typename Entry>
    [[nodiscard]] Entry at(int row) const
    {
        return data(index(row), Qt::UserRole).template value<Entry>();
    }

protected:
    /// Asked only for the rows that a view shows.
    [[nodiscard]] virtual QVariant entryAt(int row) const = 0;

    // These tell the views what has become of the entries.
    void announceAdded(int first, int count);
    void announceRemoved(int first, int count);
    void announceChanged(int first, int count);
    /// Rows have come or gone at the end.
    void announceCount(int count);
    /// Views start afresh, at the top.
    void announceReset(int count);

private:
    int m_count = 0;
};

} // namespace hexwright
