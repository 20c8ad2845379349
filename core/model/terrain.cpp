#include "model/terrain.h"

#include <algorithm>

namespace hexwright {

std::span<const TerrainSpec, terrainCount> terrainSpecs()
{
    static const std::array specs{
        TerrainSpec{"generic", Message::tr("Generic"), "Plain ground.", 0xdcd5c0, "", {}},
        TerrainSpec{"difficult",
                    Message::tr("Difficult"),
                    "Ground that slows heroes and drones.",
                    0x70a080,
                    "difficult",
                    {.moveCost = 2}},
        TerrainSpec{"wall",
                    Message::tr("Wall"),
                    "No piece stands on it, and no lane crosses it.",
                    0x565c68,
                    "wall",
                    {.blocksWalking = true, .blocksSight = true}},
        TerrainSpec{"trap",
                    Message::tr("Trap"),
                    "With no trap deck, it deals `trapDamage`.",
                    0xe89c70,
                    "trap",
                    {.drawsFrom = DeckRole::Trap, .harmful = true}},
        TerrainSpec{"concealed",
                    Message::tr("Concealed"),
                    "What it holds is known only once it is entered.",
                    0x9c8fd0,
                    "concealed",
                    {.drawsFrom = DeckRole::Concealed}},
        TerrainSpec{"loot", Message::tr("Loot"), "It gives a hero `lootRad`.", 0xf6d860, "loot", {.givesRad = true}},
        TerrainSpec{"nexus",
                    Message::tr("Nexus"),
                    "What the goal `holdNexus` and the territory rules are about.",
                    0x84d2e6,
                    "nexus",
                    {.objective = true}},
    };
    return specs;
}

std::array<std::string_view, terrainCount> namesOf(Terrain /*tag*/)
{
    std::array<std::string_view, terrainCount> ids;
    std::ranges::transform(terrainSpecs(), ids.begin(), &TerrainSpec::id);
    return ids;
}

Message titleOf(Terrain terrain)
{
    return specOf(terrain).title;
}

} // namespace hexwright
