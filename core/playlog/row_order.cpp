#include "playlog/row_order.h"

#include <algorithm>

namespace hexwright {

RowOrder::RowOrder(std::vector<std::uint64_t> before, const std::vector<Fingerprint>& now)
    : m_before(std::move(before)), m_gapEnds(now.size())
{
    for (std::size_t place = 0; place < m_before.size(); ++place)
        m_places[m_before[place]].push_back(place);
    std::size_t end = m_before.size();
    for (std::size_t row = now.size(); row-- > 0;) {
        m_gapEnds[row] = end;
        const Fingerprint& print = now[row];
        if (!print)
            continue;
        m_firstKnown = row;
        m_lastKnown = std::max(m_lastKnown, row);
        const std::vector<std::size_t>& places = m_places[*print];
        if (const auto later = std::ranges::lower_bound(places, end); later != places.begin())
            end = *std::prev(later);
        else
            m_isSortedAnew = true;
    }
}

std::optional<std::size_t> RowOrder::place() const
{
    const bool isFree = m_isSortedAnew ? !isAtAnEnd() && m_next < m_before.size() : m_next < m_gapEnds[m_row];
    return isFree ? std::optional(m_next) : std::nullopt;
}

RowDistance RowOrder::distanceTo(std::uint64_t gone) const
{
    if (const std::optional<std::size_t> taken = place(); taken && m_before[*taken] == gone)
        return RowDistance::InItsPlace;
    if (m_isSortedAnew)
        return RowDistance::Moved;
    if (placeFrom(m_gapStart, gone).value_or(m_before.size()) < m_gapEnds[m_row])
        return RowDistance::Near;
    return isAtAnEnd() ? RowDistance::Apart : RowDistance::Moved;
}

void RowOrder::pass(Fingerprint row)
{
    ++m_row;
    ++m_next;
    if (row) {
        m_gapStart = placeFrom(m_gapStart, *row).value_or(placeFrom(0, *row).value_or(0)) + 1;
        m_next = m_gapStart;
    }
}

std::optional<std::size_t> RowOrder::placeFrom(std::size_t first, std::uint64_t print) const
{
    const std::vector<std::size_t>& places = m_places.at(print);
    const auto found = std::ranges::lower_bound(places, first);
    return found == places.end() ? std::nullopt : std::optional(*found);
}

} // namespace hexwright
