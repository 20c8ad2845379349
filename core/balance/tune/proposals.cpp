#include "balance/tune/proposals.h"

#include "grid/footprints.h"
#include "model/game_type.h"
#include "model/limits.h"

#include <set>

namespace hexwright::balance {
namespace {

/// What happened on a hex, for each game.
double activityAt(const Tally& tally, Cell cell)
{
    const auto found = tally.cells.find(cell);
    if (found == tally.cells.end())
        return 0;
    const CellCounts& counts = found->second;
    return static_cast<double>(counts.traffic + counts.deaths + counts.spawns) / static_cast<double>(tally.games);
}

double activityAround(GridKind grid, const Tally& tally, Cell cell)
{
    double bustle = activityAt(tally, cell);
    for (const Cell step : directions(grid))
        bustle += activityAt(tally, cell + step);
    return bustle;
}

int spanOf(const Scenario& scenario)
{
    const CellBox box = scenario.tiles.bounds();
    return std::max(box.width(), box.height());
}

/// Along a line in each direction, and towards each start. Each begins about halfway, where the piece can stand.
ProposalFamily movesOf(const Scenario& scenario, TweakKind kind, int index)
{
    const Piece& piece = scenario.pieces[index];
    const bool isStart = piece.kind == PieceKind::Start;
    std::map<Cell, double> ends;
    for (const Cell step : directions(scenario.grid))
        ends.emplace(piece.at + step * (spanOf(scenario) / (isStart ? 3 : 2)), 1);
    for (const Piece& start : scenario.piecesOf(PieceKind::Start))
        ends.emplace(start.at, isStart ? 0.5 : 3);
    ProposalFamily moves;
    for (const auto& [end, weight] : ends) {
        const std::vector<Cell> line = cellsAlong(scenario.grid, piece.at, end);
        std::vector<int> places;
        for (int steps = 1; steps < std::ssize(line); ++steps) {
            if (isStart && !scenario.rules->board ? scenario.hasPlainRing(line[steps])
                                                  : scenario.hasGround(line[steps]))
                places.push_back(steps);
        }
        if (!places.empty()) {
            const Dial dial{0, places.front(), places.back()};
            moves.push_back({Proposal{kind, index, 0, places[places.size() / 2], {end}, {}, {}, dial}, weight});
        }
    }
    return moves;
}

/// The pieces of causes come first, then the starts, and then the others by how much happens round them.
void addMoves(ProposalMixer& mixer, const Scenario& scenario, const Symptoms& symptoms)
{
    constexpr std::size_t mostPieces = 32;
    std::multimap<double, int, std::greater<>> others;
    for (int index = 0; index < std::ssize(scenario.pieces); ++index) {
        const Piece& piece = scenario.pieces[index];
        const bool ofCause = std::ranges::any_of(
            symptoms.causes, [&](const Cause& cause) { return std::ranges::binary_search(cause.thing.at, piece.at); });
        if (std::ranges::binary_search(scenario.locked, piece.at))
            continue;
        if (ofCause)
            mixer.add(movesOf(scenario, TweakKind::MovePiece, index), weightOfCause / 2);
        else if (piece.kind == PieceKind::Start)
            mixer.add(movesOf(scenario, TweakKind::MovePiece, index), 2.0 / static_cast<double>(symptoms.seats.size()));
        else
            others.emplace(activityAround(scenario.grid, symptoms.tally, piece.at), index);
    }
    const double each = std::min(1.5, 3.0 / static_cast<double>(std::clamp<std::size_t>(others.size(), 1, mostPieces)));
    for (const auto& [bustle, index] : others | std::views::take(mostPieces)) {
        mixer.add(movesOf(scenario, TweakKind::MovePiece, index), bustle > 0 ? each : each / 4);
        if (scenario.pieces[index].kind != PieceKind::Spawn)
            mixer.add(movesOf(scenario, TweakKind::AddPiece, index), each / 3);
    }
}

/// The busiest hexes, and their neighbours, which play may shun or be walled off from.
std::set<Cell> hexesInPlay(const Scenario& scenario, const Tally& tally)
{
    constexpr std::size_t mostHexes = 300;
    std::multimap<double, Cell, std::greater<>> busiest;
    for (const auto& [cell, counts] : tally.cells) {
        busiest.emplace(activityAt(tally, cell), cell);
        if (busiest.size() > mostHexes)
            busiest.erase(std::prev(busiest.end()));
    }
    std::set<Cell> cells;
    for (const auto& [bustle, cell] : busiest) {
        cells.insert(cell);
        for (const Cell step : directions(scenario.grid))
            cells.insert(cell + step);
    }
    std::erase_if(cells, [&](Cell cell) {
        return !scenario.tiles.contains(cell) || std::ranges::binary_search(scenario.locked, cell);
    });
    return cells;
}

/// An objective is what a game is about, and no small matter.
bool isClearable(const TileBehaviour& does)
{
    return !does.isPlain() && !does.objective;
}

/// The built-in hindrances, and what else lies on these cells.
std::set<TileTypeIndex> typesToLay(const Scenario& scenario, const std::set<Cell>& cells)
{
    std::set<TileTypeIndex> types;
    for (const TileTypeIndex type : allTileTypes({})) {
        if (const TileBehaviour does = behaviourOf({}, type); does.moveCost > 1 || does.blocksWalking || does.harmful)
            types.insert(type);
    }
    for (const Cell cell : cells) {
        if (isClearable(scenario.behaviourAt(cell)))
            types.insert(scenario.tiles.at(cell).type);
    }
    std::erase_if(types, [&](TileTypeIndex type) {
        return !behaviourMatters(scenario.rules, behaviourOf(scenario.tileTypes, type));
    });
    return types;
}

void addTileChanges(ProposalMixer& mixer, const Scenario& scenario, const Tally& tally)
{
    const std::set<Cell> cells = hexesInPlay(scenario, tally);
    const std::set<TileTypeIndex> types = typesToLay(scenario, cells);
    const bool hasLevels =
        std::ranges::any_of(cells, [&](Cell cell) { return scenario.tiles.at(cell).level != Tile{}.level; });
    ProposalFamily cleared;
    ProposalFamily laid;
    ProposalFamily levels;
    for (const Cell cell : cells) {
        const Tile tile = scenario.tiles.at(cell);
        const TileBehaviour does = scenario.behaviourAt(cell);
        const double bustle = activityAt(tally, cell);
        if (isClearable(does)) {
            cleared.push_back({Proposal{TweakKind::ChangeTile, 0, 0, plainType, {cell}},
                               bustle + activityAround(scenario.grid, tally, cell) / 6});
        }
        if (bustle == 0)
            continue;
        for (const TileTypeIndex type : types) {
            if (!does.objective && tile.owner == 0 && type != tile.type)
                laid.push_back({{TweakKind::ChangeTile, 0, 0, type, {cell}}, bustle});
        }
        if (hasLevels) {
            const Dial dial{tile.level, 1, limits::tileLevel, std::max(tile.level / 2, 1)};
            levels.push_back(
                {Proposal{TweakKind::ChangeTile, 0, 1, std::min(tile.level + 2, dial.most), {cell}, {}, {}, dial},
                 bustle * tile.level});
        }
    }
    mixer.add(std::move(cleared), 1);
    mixer.add(std::move(laid), 0.7);
    mixer.add(std::move(levels), 1.5);
}

/// For the length, it begins at twice the width.
void addStretches(ProposalMixer& mixer, const Scenario& scenario, bool wrongLength)
{
    const int span = spanOf(scenario);
    const int rings = std::max(span / (wrongLength ? 2 : 4), 1);
    ProposalFamily oneWay;
    for (int side = 0; side < std::ssize(namesOf(Side{})); ++side) {
        const Proposal stretch{.kind = TweakKind::Stretch,
                               .subject = side,
                               .value = rings,
                               .dial = {0, -span / 3, std::max(span, 20), -std::max(span / 6, 1)},
                               .reach = Reach::NoPlace};
        if (static_cast<Side>(side) == Side::All)
            mixer.add({{stretch}}, wrongLength ? 100 : 0.3);
        else
            oneWay.push_back({stretch});
    }
    mixer.add(std::move(oneWay), 0.3);
}

} // namespace

void ProposalMixer::add(ProposalFamily family, double weight)
{
    constexpr std::size_t mostOfFamily = 300;
    std::multimap<double, Proposal> drawn;
    for (WeightedProposal& member : family)
        drawn.emplace(fraction() / member.weight, std::move(member.proposal));
    std::size_t rank = 0;
    for (auto next = drawn.begin(); next != drawn.end() && rank < mostOfFamily; ++next)
        m_mixed.emplace((static_cast<double>(rank++) + fraction()) / weight, std::move(next->second));
}

std::vector<Proposal> ProposalMixer::take()
{
    std::vector<Proposal> proposals;
    proposals.reserve(m_mixed.size());
    for (auto& [turn, proposal] : m_mixed)
        proposals.push_back(std::move(proposal));
    return proposals;
}

std::vector<Proposal> proposalsFor(const Scenario& scenario, const Symptoms& symptoms, const KeptParts& kept,
                                   Random& random)
{
    // makeTweaks() refuses all that touches a kept part. These only spare it the work.
    ProposalMixer mixer(random);
    addThingChanges(mixer, scenario, symptoms);
    addNumberChanges(mixer, scenario, symptoms);
    if (!kept.contains(TunedPart::Pieces) && !symptoms.seats.empty())
        addMoves(mixer, scenario, symptoms);
    if (!kept.contains(TunedPart::Tiles))
        addTileChanges(mixer, scenario, symptoms.tally);
    if (!kept.contains(TunedPart::Tiles) && !kept.contains(TunedPart::Size))
        addStretches(mixer, scenario, symptoms.lengthFactor != 1);
    return mixer.take();
}

} // namespace hexwright::balance
