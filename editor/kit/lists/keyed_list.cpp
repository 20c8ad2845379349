#include "lists/keyed_list.h"

namespace hexwright {

void KeyedList::complete()
{
    if (!isComplete())
        std::exchange(m_goOn, nullptr)(true);
}

void KeyedList::timerEvent(QTimerEvent* /*event*/)
{
    std::exchange(m_goOn, nullptr)(false);
}

void KeyedList::replace(QStringList keys, QVariantList entries, int slowRows)
{
    constexpr int rowsAFrame = 3;
    constexpr int millisecondsAFrame = 16;
    m_nextRows.stop();
    const auto [oldFirst, newFirst] = std::mismatch(m_keys.cbegin(), m_keys.cend(), keys.cbegin(), keys.cend());
    const auto [oldLast, newLast] = std::mismatch(m_keys.crbegin(), std::reverse_iterator(oldFirst), keys.crbegin(),
                                                  std::reverse_iterator(newFirst));
    const auto first = static_cast<int>(newFirst - keys.cbegin());
    const auto gone = static_cast<int>(oldLast.base() - oldFirst);
    auto added = static_cast<int>(newLast.base() - newFirst);
    if (slowRows > 0 && added > rowsAFrame) {
        m_goOn = [this, keys, entries, slowRows](bool atOnce) {
            replace(keys, entries, atOnce ? 0 : slowRows - rowsAFrame);
        };
        m_nextRows.start(millisecondsAFrame, this);
        keys.remove(first + rowsAFrame, added - rowsAFrame);
        entries.remove(first + rowsAFrame, added - rowsAFrame);
        added = rowsAFrame;
    }

    m_keys.remove(first, gone);
    m_entries.remove(first, gone);
    announceRemoved(first, gone);
    m_keys = keys;
    const QVariantList kept = std::exchange(m_entries, entries);
    announceAdded(first, added);
    for (int old = 0; old < kept.size(); ++old) {
        if (const int row = old < first ? old : old + added; !looksAlike(kept[old], entries[row]))
            announceChanged(row, 1);
    }
}

} // namespace hexwright
