#pragma once

#include "grid/cell.h"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace hexwright {

/// A map from a chunk's place to a value, sorted by place, that finds an entry in one step. Looking up a tile is most
/// of the cost of any work on a large map, and a tree takes a dozen steps.
template <typename Value>
class ChunkTable {
public:
    using Entry = std::pair<Cell, Value>;
    using Iterator = typename std::vector<Entry>::const_iterator;

    [[nodiscard]] Iterator begin() const { return m_entries.begin(); }
    [[nodiscard]] Iterator end() const { return m_entries.end(); }
    [[nodiscard]] bool contains(Cell key) const { return find(key) != end(); }

    [[nodiscard]] Iterator find(Cell key) const
    {
        if (!m_hints.empty()) {
            if (const std::size_t hint = m_hints[hintSlot(key)];
                hint < m_entries.size() && m_entries[hint].first == key)
                return begin() + static_cast<std::ptrdiff_t>(hint);
        }
        const auto found = placeFor(key);
        return found != end() && found->first == key ? found : end();
    }

    /// Adds the entry if it is not there.
    Value& operator[](Cell key)
    {
        auto found = find(key);
        if (found == end()) {
            found = m_entries.emplace(placeFor(key), key, Value());
            hintFrom(found);
        }
        return m_entries[found - begin()].second;
    }

    void erase(Cell key)
    {
        if (const auto found = find(key); found != end())
            hintFrom(m_entries.erase(found));
    }

    bool operator==(const ChunkTable& other) const { return m_entries == other.m_entries; }

private:
    /// Chunks this far apart share a hint. No two of a map within the size limit do.
    static constexpr int hintSide = 64;
    /// With fewer entries a search is as quick, and copies are cheaper without hints.
    static constexpr std::size_t fewestHinted = 16;

    static int hintSlot(Cell key) { return (key.q & (hintSide - 1)) * hintSide + (key.r & (hintSide - 1)); }
    [[nodiscard]] Iterator placeFor(Cell key) const
    {
        return std::ranges::lower_bound(m_entries, key, {}, &Entry::first);
    }

    void hintFrom(Iterator first)
    {
        if (m_hints.empty()) {
            if (m_entries.size() < fewestHinted)
                return;
            m_hints.resize(std::size_t{hintSide} * hintSide);
            first = begin();
        }
        for (; first != end(); ++first)
            m_hints[hintSlot(first->first)] = static_cast<std::uint16_t>(first - begin());
    }

    std::vector<Entry> m_entries;
    std::vector<std::uint16_t> m_hints; ///< an index of m_entries, which find() checks before it trusts it
};

} // namespace hexwright
