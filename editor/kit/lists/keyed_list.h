#pragma once

#include "lists/entry_list.h"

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

    template <typename Entry>
    void setEntries(const std::vector<Entry>& entries)
    {
        QStringList keys;
        QVariantList values;
        for (const Entry& entry : entries) {
            keys.append(entry.key);
            values.append(QVariant::fromValue(entry));
        }
        replace(keys, values);
    }

private:
    [[nodiscard]] QVariant entryAt(int row) const override { return m_entries.value(row); }
    void replace(const QStringList& keys, const QVariantList& entries);

    QStringList m_keys;
    QVariantList m_entries;
};

} // namespace hexwright
