#pragma once

#include "lists/entry_list.h"

#include <QBasicTimer>

#include <functional>

namespace hexwright {

/// A list that is given all its entries anew after every edit. It keeps the delegates of those whose `key` stays, and
/// with them the focus and the scroll position.
class KeyedList : public hexwright::EntryList {
    Q_OBJECT
    QML_ANONYMOUS

public:
    /// -1 if there is no such row.
    Q_INVOKABLE int rowOf(const QString& key) const { return static_cast<int>(m_keys.indexOf(key)); }
    void clear() { replace({}, {}); }

    /// A view takes milliseconds to make a rich row. If `gradually`, new ones come a few to a frame.
    template <typename Entry>
    void setEntries(const std::vector<Entry>& entries, bool gradually = false)
    {
        QStringList keys;
        QVariantList values;
        for (const Entry& entry : entries) {
            keys.append(entry.key);
            values.append(QVariant::fromValue(entry));
        }
        replace(keys, values, gradually ? mostRowsOnView : 0);
    }

    [[nodiscard]] bool isComplete() const { return !m_nextRows.isActive(); }
    /// Adds the rows that are still to come.
    void complete();

protected:
    /// Views are not told of an entry that has been replaced by such a one.
    [[nodiscard]] virtual bool looksAlike(const QVariant& one, const QVariant& other) const { return one == other; }
    void timerEvent(QTimerEvent* event) override;

private:
    static constexpr int mostRowsOnView = 64;

    [[nodiscard]] QVariant entryAt(int row) const override { return m_entries.value(row); }
    /// So many of the new rows come gradually.
    void replace(QStringList keys, QVariantList entries, int slowRows = 0);

    QStringList m_keys;
    QVariantList m_entries;
    std::function<void(bool atOnce)> m_goOn;
    QBasicTimer m_nextRows;
};

} // namespace hexwright
