#include "base/error.h"
#include "generate/layout_facts.h"

#include <tuple>

namespace hexwright::generate {
namespace {

const Piece& firstOf(const Scenario& sample, PieceKind kind)
{
    const auto found = std::ranges::find(sample.pieces, kind, &Piece::kind);
    if (found == sample.pieces.end() || sample.waves.empty())
        throw Error(Message::tr("an arena needs a sample with a start, a breeder and a wave"));
    return *found;
}

class Furnisher {
public:
    Furnisher(const ScenarioBody& map, const Recipe& recipe)
        : m_site(map, recipe, {}), m_graph(m_site.graph()), m_distances(distancesToStarts(map, m_graph)),
          m_open(m_graph.size()), m_taken(m_graph.size())
    {
        for (Hex hex = 1; hex < m_graph.size(); ++hex)
            m_open[hex] = map.hasGround(m_graph.cellOf(hex));
        for (const Piece& piece : map.pieces) {
            take(m_graph.hexAt(piece.at), piece.kind);
            if (piece.kind == PieceKind::Start)
                m_bases.push_back(piece.at);
        }
    }

    [[nodiscard]] int facingInwards(Cell from) const
    {
        const Cell centre = m_site.cellOf(m_site.centre());
        return from == centre ? 0 : nearestDirections(from, centre)[0];
    }

    /// A copy of the piece for each start, as nearly `away` hexes from it as there is room.
    std::vector<Piece> oneEach(const Piece& piece, int away)
    {
        std::vector<Piece> pieces(m_bases.size(), piece);
        std::vector<Hex> promised(m_bases.size(), noHex);
        for (std::size_t seat = 0; seat < m_bases.size(); ++seat) {
            if (promised[seat] == noHex) {
                const Hex hex = promised[seat] = bestHex(m_bases[seat], piece.kind, away);
                take(hex, piece.kind);
                const std::size_t partner = partnerOf(seat);
                if (partner > seat && partner < m_bases.size() && hasRoom(m_site.twinOf(hex), piece.kind)) {
                    promised[partner] = m_site.twinOf(hex);
                    take(promised[partner], piece.kind);
                }
            }
            pieces[seat].at = m_graph.cellOf(promised[seat]);
            pieces[seat].facing = facingInwards(pieces[seat].at);
        }
        return pieces;
    }

private:
    [[nodiscard]] std::size_t partnerOf(std::size_t seat) const
    {
        const Cell twin = m_graph.cellOf(m_site.twinOf(m_graph.hexAt(m_bases[seat])));
        return std::ranges::find(m_bases, twin) - m_bases.begin();
    }

    void take(Hex hex, PieceKind kind)
    {
        m_taken[hex] = true;
        m_open[hex] = m_open[hex] && !isSpawner(kind);
    }

    [[nodiscard]] bool hasRoom(Hex hex, PieceKind kind) const
    {
        if (m_taken[hex] || !m_open[hex] || m_distances[hex] < 2)
            return false;
        if (!isSpawner(kind))
            return !isOnCrossing(hex);
        const auto needsThisHex = [this](Hex next) {
            return m_taken[next] &&
                   std::ranges::count_if(m_graph.neighbours(next), [this](Hex way) { return m_open[way]; }) == 1;
        };
        return !m_site.isOnLane(hex) && canBeBlocked(m_graph, m_open, hex) &&
               std::ranges::none_of(m_graph.neighbours(hex), needsThisHex);
    }

    [[nodiscard]] bool isOnCrossing(Hex hex) const
    {
        return std::ranges::any_of(m_site.crossings(), [hex](const std::vector<Hex>& crossing) {
            return std::ranges::binary_search(crossing, hex);
        });
    }

    /// It should be nearer to this base than to any other, then at the right distance, then alone, then far inland.
    /// A spawn point lies far out instead, so that the wild side does not all gather in the middle.
    [[nodiscard]] Hex bestHex(Cell base, PieceKind kind, int away) const
    {
        Hex best = noHex;
        std::tuple<int, bool, int> bestCost;
        for (Hex hex = 1; hex < m_graph.size(); ++hex) {
            const int distance = hexDistance(base, m_graph.cellOf(hex));
            const int miss = std::abs(distance - away) + 2 * (distance - m_distances[hex]);
            if (best != noHex && miss > std::get<0>(bestCost))
                continue;
            const bool crowded =
                std::ranges::any_of(m_graph.neighbours(hex), [this](Hex next) { return m_taken[next]; });
            const int outwards = m_site.spotOf(hex).squaredDistanceTo(m_site.centre());
            const std::tuple cost(miss, crowded, isSpawner(kind) ? outwards : -outwards);
            if ((best == noHex || cost < bestCost) && hasRoom(hex, kind)) {
                best = hex;
                bestCost = cost;
            }
        }
        if (best == noHex)
            throw Error(Message::tr("the map has no room for every seat’s spawners; choose a larger size"));
        return best;
    }

    LayoutFacts m_site;
    const HexGraph& m_graph;
    std::vector<int> m_distances;
    std::vector<bool> m_open;
    std::vector<bool> m_taken;
    std::vector<Cell> m_bases;
};

} // namespace

void placeArenaPieces(Scenario& map, const Recipe& recipe, const Scenario& sample)
{
    const Piece& hero = firstOf(sample, PieceKind::Start);
    const Piece breeder{.kind = PieceKind::Breeder, .card = firstOf(sample, PieceKind::Breeder).card};
    const int side = std::min(recipe.width, recipe.height);
    Furnisher furnisher(map, recipe);
    const std::vector<Piece> synthesizers = furnisher.oneEach({.kind = PieceKind::Synthesizer}, 2);
    const std::vector<Piece> breeders = furnisher.oneEach(breeder, std::clamp(side / 5, 4, 8));
    std::vector<Piece> points = furnisher.oneEach({.kind = PieceKind::Spawn}, std::clamp(side / 3, 5, 10));

    for (Piece& start : map.pieces) {
        if (start.kind != PieceKind::Start)
            continue;
        start.card = hero.card;
        start.heroes = hero.heroes;
        start.rad = hero.rad;
        start.facing = furnisher.facingInwards(start.at);
    }
    for (char letter = 'A'; Piece & point : points) {
        point.name = std::string(1, letter++);
        Wave& wave = map.waves.emplace_back(sample.waves.front());
        wave.point = point.name;
        wave.lane.clear();
    }
    for (const std::vector<Piece>& pieces : {synthesizers, breeders, points})
        map.pieces.insert(map.pieces.end(), pieces.begin(), pieces.end());
}

} // namespace hexwright::generate
