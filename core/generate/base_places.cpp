#include "generate/base_places.h"

#include "generate/base_balancing.h"

#include <limits>

namespace hexwright::generate {
namespace {

/// Rings of bases that are closer would overlap.
constexpr int closestBases = 3;

struct Target {
    ScreenSpot spot;
    std::vector<Hex> lane; ///< sorted; the base should stand on one of these, if there are any
};

/// Unmarks the neighbours of every unmarked hex.
std::vector<bool> shrunk(const HexGraph& graph, const std::vector<bool>& marks)
{
    std::vector<bool> inner(marks.size());
    for (Hex hex = 1; hex < graph.size(); ++hex)
        inner[hex] = marks[hex] && std::ranges::all_of(graph.neighbours(hex), [&](Hex next) { return marks[next]; });
    return inner;
}

/// The hexes that can hold a base, sorted.
std::vector<Hex> roomForBases(const ScenarioBody& map, const LayoutFacts& site)
{
    const HexGraph& graph = site.graph();
    std::vector<bool> tiles(graph.size(), true);
    tiles[noHex] = false;
    std::vector<bool> forRings = shrunk(graph, tiles);
    for (Hex hex = 1; hex < graph.size(); ++hex) {
        if (site.isLocked(hex) && !map.behaviourAt(graph.cellOf(hex)).isPlain())
            forRings[hex] = false;
    }
    for (const Piece& piece : map.pieces) {
        if (piece.kind != PieceKind::Start)
            forRings[graph.hexAt(piece.at)] = false;
    }
    // Each crossing keeps its innermost hex for a nexus.
    for (const std::vector<Hex>& crossing : site.crossings())
        forRings[std::ranges::min(crossing, {},
                                  [&](Hex hex) { return site.spotOf(hex).squaredDistanceTo(site.centre()); })] = false;

    const std::vector<bool> forBases = shrunk(graph, forRings);
    const auto fits = [&](Hex hex) { return forBases[hex] && !site.isLocked(hex); };
    std::vector<Hex> room;
    for (Hex hex = 1; hex < graph.size(); ++hex) {
        if (fits(hex) && fits(site.twinOf(hex)))
            room.push_back(hex);
    }
    return room;
}

/// The hexes along the convex hull of `room`, clockwise from the north.
std::vector<Cell> perimeterOf(const LayoutFacts& site, const std::vector<Hex>& room)
{
    std::vector<Cell> corners;
    const auto addHalf = [&](auto first, const auto& last) {
        const std::size_t fixed = corners.size() + 1;
        for (; first != last; ++first) {
            const Cell next = site.graph().cellOf(*first);
            for (; corners.size() > fixed; corners.pop_back()) {
                const Cell before = corners.back() - corners[corners.size() - 2];
                const Cell after = next - corners.back();
                if (before.q * after.r > before.r * after.q)
                    break;
            }
            corners.push_back(next);
        }
    };
    addHalf(room.begin(), room.end());
    addHalf(room.rbegin(), room.rend());

    std::vector<Cell> way{corners.front()};
    for (std::size_t corner = 1; corner < corners.size(); ++corner) {
        for (int step = 1; step <= hexDistance(corners[corner - 1], corners[corner]); ++step)
            way.push_back(hexesOnLine(corners[corner - 1], corners[corner], step)[0]);
    }
    if (way.size() > 1)
        way.pop_back();
    const auto offNorth = [&](Cell hex) {
        return std::pair(std::abs(site.spotOf(hex).x - site.centre().x), site.spotOf(hex).y);
    };
    std::ranges::rotate(way, std::ranges::min_element(way, {}, offNorth));
    return way;
}

/// The two ends of one of an axis's lanes, top or left first. Without lanes, the middles of the map's sides.
std::array<Target, 2> laneEnds(const ScenarioBody& map, const LayoutFacts& site, bool vertical, UnrealRandom* anyLane)
{
    const LaneAxis axis = site.axisAlong(vertical);
    std::vector<std::vector<Hex>> lanes;
    for (const Lane& lane : map.lanes) {
        if (std::vector<Hex> hexes = site.hexesAt(lane.hexes); lane.axis == axis && !hexes.empty())
            lanes.push_back(std::move(hexes));
    }
    const ScreenSpot centre = site.centre();
    if (lanes.empty() && vertical)
        return {{{{centre.x, site.topLeft().y}}, {{centre.x, site.bottomRight().y}}}};
    if (lanes.empty())
        return {{{{site.topLeft().x, centre.y}}, {{site.bottomRight().x, centre.y}}}};

    const auto offCentre = [&](const std::vector<Hex>& lane) {
        const ScreenSpot middle = site.spotOf(lane[lane.size() / 2]);
        return std::abs(vertical ? middle.x - centre.x : middle.y - centre.y);
    };
    const std::vector<Hex>& lane = anyLane != nullptr ? lanes[anyLane->between(0, static_cast<int>(lanes.size()) - 1)]
                                                      : *std::ranges::min_element(lanes, {}, offCentre);
    const auto [first, last] =
        std::ranges::minmax(lane, {}, [&](Hex hex) { return vertical ? site.spotOf(hex).y : site.spotOf(hex).x; });
    return {{{site.spotOf(first), lane}, {site.spotOf(last), lane}}};
}

std::vector<Target> targetsOf(const ScenarioBody& map, const LayoutFacts& site, const std::vector<Hex>& room,
                              const Recipe& recipe)
{
    UnrealRandom stream = streamOf(recipe.seed, Step::Starts);
    if (recipe.players == 2) {
        // A half turn takes only the middle lane to itself.
        const auto [top, bottom] =
            laneEnds(map, site, true, recipe.symmetry == SymmetryKind::Turn2 ? nullptr : &stream);
        return {top, bottom};
    }
    if (recipe.players == 4) {
        const auto [north, south] = laneEnds(map, site, true, nullptr);
        const auto [west, east] = laneEnds(map, site, false, nullptr);
        return {north, east, south, west};
    }
    const std::vector<Cell> way = perimeterOf(site, room);
    const int length = static_cast<int>(way.size());
    const int first = recipe.symmetry == SymmetryKind::Mirror ? 0 : stream.between(0, length / recipe.players);
    std::vector<Target> targets(recipe.players);
    for (int seat = 0; seat < recipe.players; ++seat)
        targets[seat].spot = site.spotOf(way[(first + seat * length / recipe.players) % length]);
    return targets;
}

/// Seats count from 0 here.
int twinSeat(const Recipe& recipe, int seat)
{
    if (recipe.symmetry == SymmetryKind::None)
        return seat;
    if (recipe.symmetry == SymmetryKind::Mirror && recipe.players > 2)
        return (recipe.players - seat) % recipe.players;
    return (seat + recipe.players / 2) % recipe.players;
}

/// Or noHex. A base without a partner has to be its own twin, and one with a partner has to leave it room.
Hex nearestTo(const Target& target, const LayoutFacts& site, const std::vector<Hex>& room, bool hasPartner, int apart)
{
    Hex best = noHex;
    std::pair bestCost(true, std::numeric_limits<int>::max());
    for (const Hex hex : room) {
        const int toTwin = site.graph().distance(hex, site.twinOf(hex));
        if (hasPartner ? toTwin < apart : toTwin > 0)
            continue;
        const std::pair cost(!std::ranges::binary_search(target.lane, hex),
                             site.spotOf(hex).squaredDistanceTo(target.spot));
        if (cost < bestCost) {
            best = hex;
            bestCost = cost;
        }
    }
    return best;
}

/// `fixed` holds the bases of locked starts, by seat.
std::optional<BasePlaces> seatApart(const LayoutFacts& site, const Recipe& recipe, std::vector<Hex> room,
                                    const std::vector<Target>& targets, const std::map<int, Cell>& fixed, int apart)
{
    const HexGraph& graph = site.graph();
    BasePlaces places{std::vector<Cell>(recipe.players)};
    std::vector<bool> seated(recipe.players);
    const auto settle = [&](int seat, Cell base) {
        places.bases[seat] = base;
        seated[seat] = true;
        const auto isClose = [&](Hex hex) { return hexDistance(graph.cellOf(hex), base) < apart; };
        std::erase_if(room, [&](Hex hex) { return isClose(hex) || isClose(site.twinOf(hex)); });
    };
    for (const auto& [seat, base] : fixed)
        settle(seat, base);
    for (int seat = 0; seat < recipe.players; ++seat) {
        if (seated[seat])
            continue;
        const int partner = twinSeat(recipe, seat);
        const Hex base = nearestTo(targets[seat], site, room, partner != seat, apart);
        if (base == noHex)
            return std::nullopt;
        places.worstMiss = std::max(places.worstMiss, hexDistance(graph.cellOf(base), site.cellOf(targets[seat].spot)));
        places.offLane |= !targets[seat].lane.empty() && !std::ranges::binary_search(targets[seat].lane, base);
        settle(seat, graph.cellOf(base));
        if (!seated[partner])
            settle(partner, graph.cellOf(site.twinOf(base)));
    }
    return places;
}

} // namespace

std::optional<BasePlaces> findBasePlaces(const ScenarioBody& map, const Recipe& recipe, const Locked& locked)
{
    const LayoutFacts site(map, recipe, locked);
    const std::vector<Hex> room = roomForBases(map, site);
    if (room.empty())
        return std::nullopt;
    std::map<int, Cell> fixed;
    for (const Piece& piece : map.pieces) {
        if (piece.kind == PieceKind::Start && locked.contains(piece.at) && piece.seat >= 1 &&
            piece.seat <= recipe.players)
            fixed.emplace(piece.seat - 1, piece.at);
    }
    const std::vector<Target> targets = targetsOf(map, site, room, recipe);
    int round = 0;
    for (std::size_t seat = 0; seat < targets.size(); ++seat)
        round += hexDistance(site.cellOf(targets[seat].spot), site.cellOf(targets[(seat + 1) % targets.size()].spot));
    // Two or four seats are held apart by their lanes.
    const bool onLanes = recipe.players == 2 || recipe.players == 4;
    for (int apart = onLanes ? 0 : round * 4 / 5 / recipe.players; apart > closestBases; apart = apart * 3 / 4) {
        if (auto places = seatApart(site, recipe, room, targets, fixed, apart))
            return places;
    }
    return seatApart(site, recipe, room, targets, fixed, closestBases);
}

std::optional<BasePlaces> findFairBasePlaces(const ScenarioBody& map, const Recipe& recipe, const Locked& locked)
{
    std::optional<BasePlaces> places = findBasePlaces(map, recipe, locked);
    if (!places || recipe.players == 2)
        return places;
    const LayoutFacts site(map, recipe, locked);
    std::vector<Hex> room = roomForBases(map, site);
    std::vector<Hex> lanes;
    for (const Target& target : targetsOf(map, site, room, recipe))
        lanes.insert(lanes.end(), target.lane.begin(), target.lane.end());
    std::ranges::sort(lanes);
    if (!lanes.empty())
        std::erase_if(room, [&](Hex hex) { return !std::ranges::binary_search(lanes, hex); });
    places->bases = balancedBases(site, room, places->bases);
    return places;
}

} // namespace hexwright::generate
