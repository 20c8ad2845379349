#include "lists/entry_list.h"

namespace hexwright {

QVariant EntryList::data(const QModelIndex& index, int role) const
{
    return role == Qt::UserRole && index.isValid() && index.row() < m_count ? entryAt(index.row()) : QVariant();
}

void EntryList::announceAdded(int first, int count)
{
    if (count <= 0)
        return;
    beginInsertRows({}, first, first + count - 1);
    m_count += count;
    endInsertRows();
}

void EntryList::announceRemoved(int first, int count)
{
    if (count <= 0)
        return;
    beginRemoveRows({}, first, first + count - 1);
    m_count -= count;
    endRemoveRows();
}

void EntryList::announceChanged(int first, int count)
{
    if (count > 0)
        emit dataChanged(index(first), index(first + count - 1));
}

void EntryList::announceCount(int count)
{
    announceAdded(m_count, count - m_count);
    announceRemoved(count, m_count - count);
}

void EntryList::announceReset(int count)
{
    beginResetModel();
    m_count = count;
    endResetModel();
}

} // namespace hexwright
