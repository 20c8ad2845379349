#pragma once

#include "balance/explain/map_symmetry.h"
#include "generate/layout_facts.h"

#include <functional>

namespace hexwright::balance {

/// That of its tiles and starts. An arena's other pieces need not have twins.
MapImages symmetryOfGround(Scenario map);

/// A copy of a map that takes only such small changes as keep the generator's promises. Each is made to all twins of
/// its hex or, if one of them refuses, not at all.
class MapDraft {
public:
    /// The arguments must outlive it and its copies.
    MapDraft(const Scenario& original, const generate::LayoutFacts& site, const MapImages& symmetry);

    [[nodiscard]] const Scenario& map() const { return m_map; }

    // Each says whether it changed the map.

    /// By one, up or down.
    bool shiftLevel(Cell cell, int by);
    /// Lays a special on a generic tile, or clears one. It neither lays nor clears what blocks the way.
    bool setTerrain(Cell cell, Terrain terrain);
    /// Lays one nexus and clears another, both of one crossing. Either may be left out.
    bool changeNexuses(std::optional<Cell> laid, std::optional<Cell> cleared);
    /// To a hex within two of where it first stood.
    bool moveStart(Cell from, Cell to);

private:
    /// Calls change(Isometry) for the map as it lies and for each image, and takes all back unless each succeeds.
    bool withTwins(const std::function<bool(const Isometry&)>& change);
    bool moveOneStart(Cell from, Cell to);
    bool setType(Cell cell, Terrain terrain);

    /// Not locked, not owned, and without a garrison or the like.
    [[nodiscard]] bool isFree(Cell cell) const;
    [[nodiscard]] bool hasRoomForBase(Cell from, Cell to) const;
    [[nodiscard]] int stepsToStart(Cell cell) const;
    [[nodiscard]] bool keepsNexuses() const;
    [[nodiscard]] bool keepsSpecialsFew() const;

    const Scenario& m_original;
    const generate::LayoutFacts& m_site;
    const MapImages& m_symmetry;
    generate::Recipe m_recipe;
    Scenario m_map;
    int m_specials = 0; ///< of the original
    int m_laid = 0;     ///< how many more there are now
};

} // namespace hexwright::balance
