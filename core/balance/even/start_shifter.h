#pragma once

#include "balance/even/map_draft.h"

namespace hexwright::balance {

/// Among three sides or more, players turn on whoever is nearest, and that decides more than any tile. A seat's threat
/// is how many rivals can be expected to pick it. This moves starts by a hex or two, to give each the threat it should
/// have. The draft and the symmetry must outlive it.
class StartShifter {
public:
    static constexpr int oneRival = 1000;

    StartShifter(const MapDraft& draft, const MapImages& symmetry, const Progress& progress);

    /// The map on which the threats are as nearly even as they get or, after some lessons, as those ask.
    [[nodiscard]] Scenario shifted();
    /// Takes each team's lead on the last map, in parts of a wholePush. One that leads can bear more rivals.
    void learn(const std::map<int, int>& leads);
    /// How far a threat on the last map is from one rival.
    [[nodiscard]] int worstMiss() const;

private:
    struct Place {
        Cell cell;
        std::size_t start = 0;  ///< whose it may be
        int steps = 0;          ///< from where that stands
        std::vector<int> ticks; ///< of the walk to each place; 0 to those of its own side, or without a way
    };
    /// An index of m_places for each start.
    using Choice = std::vector<std::size_t>;

    [[nodiscard]] Choice withTwinsAt(Choice choice, const Place& place) const;
    [[nodiscard]] std::vector<int> threatsOf(const Choice& choice) const;
    [[nodiscard]] std::int64_t costOf(const Choice& choice) const;

    const MapDraft& m_draft;
    const MapImages& m_symmetry;
    std::vector<Piece> m_starts;
    std::vector<Place> m_places; ///< first those where the starts stand
    Choice m_choice;
    std::vector<int> m_wanted;
    int m_lessons = 0;
};

} // namespace hexwright::balance
