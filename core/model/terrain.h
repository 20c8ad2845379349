#pragma once

#include "base/message.h"
#include "model/deck.h"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace hexwright {

/// The built-in tile types, each declared by a row in terrain.cpp. Name one only to lay it: ask a tile's TileBehaviour
/// what it does. The first is the default.
enum class Terrain : std::uint8_t { Generic, Difficult, Wall, Trap, Concealed, Loot, Nexus };

/// Stored tiles number a scenario's own types from here on, so another terrain needs a step in store/schema.cpp.
constexpr std::size_t terrainCount = 7;

/// What a tile does, under the rules that read it.
struct TileBehaviour {
    std::uint8_t moveCost = 1; ///< of a step onto it, for those whom the ground slows
    bool blocksWalking = false;
    bool blocksSight = false;
    std::optional<DeckRole> drawsFrom;    ///< it plays a card of these decks on whoever enters
    bool harmful = false;                 ///< that card is known to be bad, and without one the tile deals damage
    bool givesRad = false;                ///< to a hero that enters
    Terrain onceSpent = Terrain::Generic; ///< what it becomes when it has played its card or given its Rad
    bool objective = false;               ///< games are won by holding it
    bool hasAbilities = false;

    /// It does nothing but bear a unit.
    [[nodiscard]] bool isPlain() const { return *this == TileBehaviour{}; }
    bool operator==(const TileBehaviour&) const = default;
};

struct TerrainSpec {
    std::string_view id;
    Message title;
    std::string_view help; ///< for the manual
    std::uint32_t rgb = 0;
    std::string_view icon; ///< in resources/icons/board, or empty
    TileBehaviour behaviour;
};

/// In the enumerators' order.
std::span<const TerrainSpec, terrainCount> terrainSpecs();

inline const TerrainSpec& specOf(Terrain terrain)
{
    return terrainSpecs()[static_cast<std::size_t>(terrain)];
}

std::array<std::string_view, terrainCount> namesOf(Terrain tag);
Message titleOf(Terrain terrain);

} // namespace hexwright
