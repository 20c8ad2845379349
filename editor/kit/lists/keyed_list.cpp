#include "lists/keyed_list.h"

namespace hexwright {

int KeyedList::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

QVariant KeyedList::data(const QModelIndex& index, int role) const
{
    return role == Qt::UserRole ? m_entries.value(index.row()) : QVariant();
}

QHash<int, QByteArray> KeyedList::roleNames() const
{
    return {{Qt::UserRole, "entry"}};
}

void KeyedList::replace(const QStringList& keys, const QVariantList& entries)
{
    const auto [oldFirst, newFirst] = std::mismatch(m_keys.cbegin(), m_keys.cend(), keys.begin(), keys.end());
    const auto [oldLast, newLast] = std::mismatch(m_keys.crbegin(), std::reverse_iterator(oldFirst), keys.rbegin(),
                                                  std::reverse_iterator(newFirst));
    const auto first = static_cast<int>(newFirst - keys.begin());
    const auto gone = static_cast<int>(oldLast.base() - oldFirst);
    const auto added = static_cast<int>(newLast.base() - newFirst);
    if (gone > 0) {
        beginRemoveRows({}, first, first + gone - 1);
        m_keys.remove(first, gone);
        m_entries.remove(first, gone);
        endRemoveRows();
    }
    if (added > 0)
        beginInsertRows({}, first, first + added - 1);
    m_keys = keys;
    m_entries = entries;
    if (added > 0)
        endInsertRows();
    if (!m_entries.isEmpty())
        emit dataChanged(index(0), index(rowCount({}) - 1));
}

} // namespace hexwright
