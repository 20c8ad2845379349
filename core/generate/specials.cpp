#include "generate/layout_facts.h"

namespace hexwright::generate {
namespace {

/// The first hexes outside a ring.
constexpr int nearestSpecial = 2;

/// Specials come in features, which read as places where single tiles would read as noise.
struct Feature {
    Terrain terrain;
    int percent;
    int fewestSteps;
    int mostSteps;
};

constexpr std::array<Feature, 5> features{{{Terrain::Difficult, 30, 8, 16},
                                           {Terrain::Wall, 28, 2, 4},
                                           {Terrain::Concealed, 14, 0, 1},
                                           {Terrain::Loot, 14, 0, 0},
                                           {Terrain::Trap, 14, 0, 0}}};

/// Of a thousand hexes, how many begin a feature for each percent that is to be special.
constexpr int featuresPerPercent = 5;

class Scatter {
public:
    Scatter(const ScenarioBody& map, const Recipe& recipe, const Locked& locked)
        : m_recipe(recipe), m_site(map, recipe, locked), m_graph(m_site.graph()),
          m_stream(streamOf(recipe.seed, Step::Specials)), m_distances(distancesToStarts(map, m_graph)),
          m_reach(std::max(std::ranges::max(m_distances) - nearestSpecial, 1)), m_tiles(m_graph.size()),
          m_free(m_graph.size()), m_open(m_graph.size()), m_nexus(m_graph.size()), m_byPiece(m_graph.size()),
          m_allowance((m_graph.size() - 2) / 2), m_scale(std::min(1 + m_graph.size() / 1000, 5))
    {
        for (Hex hex = 1; hex < m_graph.size(); ++hex) {
            m_tiles[hex] = map.tiles.at(m_graph.cellOf(hex));
            m_free[hex] = isDrawnAnew(hex);
            if (m_free[hex])
                m_tiles[hex] = plainTile;
            const TileBehaviour does = behaviourOf(map.tileTypes, m_tiles[hex].type);
            m_open[hex] = !does.blocksWalking;
            m_nexus[hex] = does.objective;
            m_allowance -= does.isPlain() ? 0 : 1;
        }
        for (const Piece& piece : map.pieces) {
            const Hex hex = m_graph.hexAt(piece.at);
            m_free[hex] = false;
            m_open[hex] = m_open[hex] && !isSpawner(piece.kind);
            for (const Hex next : m_graph.neighbours(hex))
                m_byPiece[next] = true;
        }
    }

    void drawOnto(TileMap& tiles)
    {
        for (const std::vector<Hex>& crossing : m_site.crossings())
            drawNexus(crossing);
        for (Hex hex = 1; hex < m_graph.size(); ++hex) {
            if (hex <= m_site.twinOf(hex) && takesFeature(hex) && m_stream.between(0, 999) < featureOdds(hex) / m_scale)
                drawFeature(hex);
        }
        for (Hex hex = 1; hex < m_graph.size(); ++hex) {
            if (!isDrawnAnew(hex))
                continue;
            const Hex twin = m_site.twinOf(hex);
            m_tiles[hex].level = twin < hex && isDrawnAnew(twin) ? m_tiles[twin].level : drawLevel(hex);
            tiles.set(m_graph.cellOf(hex), m_tiles[hex]);
        }
    }

private:
    [[nodiscard]] bool isDrawnAnew(Hex hex) const
    {
        return !m_site.isLocked(hex) && m_distances[hex] >= nearestSpecial && m_tiles[hex].owner == wildSeat;
    }
    [[nodiscard]] bool isFree(Hex hex) const { return m_free[hex] && m_free[m_site.twinOf(hex)]; }
    [[nodiscard]] bool takesFeature(Hex hex) const { return isFree(hex) && !m_site.isOnLane(hex) && m_allowance >= 2; }

    /// Runs evenly from its value just outside a ring to that at the hex farthest from any base.
    [[nodiscard]] int byDistance(Hex hex, int atRing, int farthest) const
    {
        const int out = m_distances[hex] - nearestSpecial;
        return (atRing * (m_reach - out) + farthest * out + m_reach / 2) / m_reach;
    }
    [[nodiscard]] int featureOdds(Hex hex) const
    {
        return byDistance(hex, m_recipe.specialsNear * featuresPerPercent, m_recipe.specialsFar * featuresPerPercent);
    }

    void lay(Hex hex, Terrain terrain)
    {
        for (const Hex each : {hex, m_site.twinOf(hex)}) {
            m_allowance -= m_free[each] ? 1 : 0;
            m_tiles[each].type = typeIndexOf(terrain);
            m_free[each] = false;
            m_nexus[each] = specOf(terrain).behaviour.objective;
        }
    }

    void drawNexus(std::vector<Hex> crossing)
    {
        if (std::ranges::any_of(crossing, [this](Hex hex) { return m_nexus[hex]; }))
            return;
        for (int left = m_stream.between(1, m_recipe.nexusTiles); left > 0; --left) {
            std::erase_if(crossing, [this](Hex hex) { return !isFree(hex); });
            if (!crossing.empty())
                lay(crossing[m_stream.between(0, static_cast<int>(crossing.size()) - 1)], Terrain::Nexus);
        }
    }

    /// Closes a hex and its twin to walkers, unless that could cut the map or hem a piece in.
    bool tryToBlock(Hex hex)
    {
        const Hex twin = m_site.twinOf(hex);
        if (m_byPiece[hex] || m_byPiece[twin] || m_site.isOnLane(twin) || !canBeBlocked(m_graph, m_open, hex))
            return false;
        m_open[hex] = false;
        if (!canBeBlocked(m_graph, m_open, twin)) {
            m_open[hex] = true;
            return false;
        }
        m_open[twin] = false;
        return true;
    }

    bool tryToLay(Hex hex, Terrain terrain)
    {
        if (!takesFeature(hex) || (specOf(terrain).behaviour.blocksWalking && !tryToBlock(hex)))
            return false;
        lay(hex, terrain);
        return true;
    }

    void drawFeature(Hex first)
    {
        int roll = m_stream.between(0, 99);
        const Feature feature =
            *std::ranges::find_if(features, [&](const Feature& next) { return (roll -= next.percent) < 0; });
        const int steps = m_stream.between(feature.fewestSteps * m_scale, feature.mostSteps * m_scale);
        if (!tryToLay(first, feature.terrain))
            return;
        if (specOf(feature.terrain).behaviour.blocksWalking)
            growRidge(first, steps, feature.terrain);
        else
            growPatch(first, steps, feature.terrain);
    }

    bool tryToGrow(Hex hex, Terrain terrain) { return m_distances[hex] > nearestSpecial && tryToLay(hex, terrain); }

    void growRidge(Hex hex, int steps, Terrain terrain)
    {
        int direction = m_stream.between(0, 5);
        for (int step = 1; step <= steps; ++step) {
            hex = m_graph.neighbours(hex)[direction];
            if (!tryToGrow(hex, terrain))
                return;
            if (step % 3 == 0)
                direction = (direction + m_stream.between(5, 7)) % 6;
        }
    }

    void growPatch(Hex first, int steps, Terrain terrain)
    {
        std::vector<Hex> patch{first};
        for (int step = 0; step < steps; ++step) {
            const Hex from = patch[m_stream.between(0, static_cast<int>(patch.size()) - 1)];
            if (const Hex next = m_graph.neighbours(from)[m_stream.between(0, 5)]; tryToGrow(next, terrain))
                patch.push_back(next);
        }
    }

    std::uint8_t drawLevel(Hex hex)
    {
        const int level = byDistance(hex, 1, m_recipe.topLevel) + m_stream.between(-1, 1);
        return static_cast<std::uint8_t>(std::clamp(level, 1, m_recipe.topLevel));
    }

    Recipe m_recipe;
    LayoutFacts m_site;
    const HexGraph& m_graph;
    UnrealRandom m_stream;
    std::vector<int> m_distances;
    int m_reach;
    std::vector<Tile> m_tiles;
    std::vector<bool> m_free; ///< may still become special
    std::vector<bool> m_open; ///< can be walked on
    std::vector<bool> m_nexus;
    std::vector<bool> m_byPiece;
    int m_allowance; ///< how many more specials leave them a minority
    int m_scale;     ///< a larger map has larger features, and fewer for its area
};

} // namespace

void placeSpecials(ScenarioBody& map, const Recipe& recipe, const Locked& locked)
{
    Scatter(map, recipe, locked).drawOnto(map.tiles);
}

} // namespace hexwright::generate
