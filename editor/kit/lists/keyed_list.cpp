#include "lists/keyed_list.h"

namespace hexwright {

void KeyedList::replace(const QStringList& keys, const QVariantList& entries)
{
    // Entries without an operator== always differ.
    if (entries == m_entries)
        return;
    const auto [oldFirst, newFirst] = std::mismatch(m_keys.cbegin(), m_keys.cend(), keys.begin(), keys.end());
    const auto [oldLast, newLast] = std::mismatch(m_keys.crbegin(), std::reverse_iterator(oldFirst), keys.rbegin(),
                                                  std::reverse_iterator(newFirst));
    const auto first = static_cast<int>(newFirst - keys.begin());
    const auto gone = static_cast<int>(oldLast.base() - oldFirst);
    const auto added = static_cast<int>(newLast.base() - newFirst);
    m_keys.remove(first, gone);
    m_entries.remove(first, gone);
    announceRemoved(first, gone);
    m_keys = keys;
    m_entries = entries;
    announceAdded(first, added);
    announceChanged(0, rowCount());
}

} // namespace hexwright
