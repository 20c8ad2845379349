#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

namespace hexwright {

/// Where a row stands, as seen from a row that has gone.
enum class RowDistance {
    InItsPlace,
    Near,  ///< between the same rows that have stayed
    Moved, ///< elsewhere among those, or the table has been sorted anew
    Apart, ///< beyond them all, where new games are put
};

/// Walks down a table beside the order that its rows had before. Rows are given by their fingerprints.
class RowOrder {
public:
    using Fingerprint = std::optional<std::uint64_t>;

    /// `now` has, for each row, the one of `before` that it is known to be.
    RowOrder(std::vector<std::uint64_t> before, const std::vector<Fingerprint>& now);

    /// The place in `before` that the row at hand has taken, if any.
    [[nodiscard]] std::optional<std::size_t> place() const;
    [[nodiscard]] RowDistance distanceTo(std::uint64_t gone) const;
    /// Goes on to the next row, given what the one at hand has turned out to be.
    void pass(Fingerprint row);

private:
    [[nodiscard]] std::optional<std::size_t> placeFrom(std::size_t first, std::uint64_t print) const;
    [[nodiscard]] bool isAtAnEnd() const { return m_row < m_firstKnown || m_row > m_lastKnown; }

    std::vector<std::uint64_t> m_before;
    std::size_t m_row = 0;
    std::map<std::uint64_t, std::vector<std::size_t>> m_places;
    std::vector<std::size_t> m_gapEnds; ///< by row: the place of the next known one
    std::size_t m_gapStart = 0;
    std::size_t m_next = 0;
    std::size_t m_firstKnown = 0;
    std::size_t m_lastKnown = 0;
    bool m_isSortedAnew = false;
};

} // namespace hexwright
