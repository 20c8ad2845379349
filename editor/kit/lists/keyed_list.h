#pragma once

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace hexwright {

// Classes that QML knows spell out their base class's namespace, or qmllint cannot find it.

/// A list model that is given all its rows anew after every edit. It keeps the delegates of rows whose `key` stays,
/// and with them the focus and the scroll position. QML reads a row as one value, under the name `entry`.
class KeyedList : public QAbstractListModel {
    Q_OBJECT
    QML_ANONYMOUS

public:
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;
    /// -1 if there is no such row.
    Q_INVOKABLE int rowOf(const QString& key) const { return static_cast<int>(m_keys.indexOf(key)); }

protected:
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

    [[nodiscard]] QVariant entry(const QString& key) const { return m_entries.value(rowOf(key)); }

private:
    void replace(const QStringList& keys, const QVariantList& entries);

    QStringList m_keys;
    QVariantList m_entries;
};

} // namespace hexwright
