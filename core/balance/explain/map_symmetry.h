#pragma once

#include "balance/explain/things.h"
#include "edit/likeness.h"

namespace hexwright::balance {

/// All under which tiles, pieces and waves stay exactly as they are. The starts may have different heroes.
MapImages symmetriesOf(const Scenario& scenario);

/// Those of the symmetry that takes each side to every other, and that the map breaks least. They belong
/// together, so twins under them have all their twins. Empty if the map is far from any.
MapImages nearestSymmetryOf(const Scenario& scenario);

/// It has such a symmetry exactly, and its starts are alike.
bool isSameForEverySide(const Scenario& scenario);

/// The starts, other pieces, waves and tiles that lack a twin. Tiles of one type near one start are one Thing.
std::vector<Thing> oddThingsOf(const Scenario& scenario, const MapImages& images);

/// Finds twins by where they lie. The scenario must outlive it, and keep its pieces.
class TwinFinder {
public:
    explicit TwinFinder(const Scenario& scenario);

    // These take and give places in the scenario's lists.
    [[nodiscard]] std::optional<int> piece(int index, const Likeness& image) const;
    [[nodiscard]] std::optional<int> wave(int index, const Likeness& image) const;
    [[nodiscard]] std::optional<int> pointOf(int wave) const;

private:
    const Scenario& m_scenario;
    std::multimap<Cell, int> m_pieces;
    std::map<std::string_view, int> m_points;
    std::multimap<std::string_view, int> m_waves; ///< by their points
};

/// Adds the twins that a piece, a wave or some tiles lack. Throws an Error if one cannot go there.
void giveTwins(Scenario& scenario, const Thing& thing, const MapImages& images);

} // namespace hexwright::balance
