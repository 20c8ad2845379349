#include "rules/arena/sets.h"

#include "grid/hex.h"
#include "rules/arena/queries.h"

namespace hexwright::arena {
namespace {

Cell cellAlongLine(const State& state, const Shape& shape, int steps)
{
    const Cell step = hexDirections[shape.direction];
    return state.cellOf(shape.lineStart) + Cell{step.q * steps, step.r * steps};
}

bool passesFilters(const State& state, const SetRule& set, const Scope& scope, const Spot& somebody)
{
    const CardIndex card = cardOf(state, somebody);
    const bool isHero = somebody.unit != none && state.units[somebody.unit].hero;
    if (set.side != Allegiance::Both &&
        state.enemies(std::max(scope.seat, wildSeat), seatOf(state, somebody)) != (set.side == Allegiance::Enemies))
        return false;
    if ((set.kind && *set.kind != (isHero ? CardKind::Hero : state.card(card).kind)) ||
        (set.card != none && set.card != card) || (set.genus != none && set.genus != state.card(card).genus))
        return false;
    if (set.status != none && findMark(state, idOf(state, somebody), Mark::Kind::Status, set.status) == nullptr)
        return false;
    return set.conditions.empty() || allHold(state, set.conditions, {scope.self, somebody, scope.seat, scope.dealt});
}

int valueOfSomebody(const State& state, const ReadingRule& reading, const Spot& somebody)
{
    switch (reading.of) {
    case Quantity::Hp: return healthOf(state, somebody);
    case Quantity::Wounds: return fullHealthOf(state, somebody) - healthOf(state, somebody);
    case Quantity::Figures: return actorOf(state, somebody).count;
    case Quantity::Anger: return state.seats[seatOf(state, somebody)].anger;
    case Quantity::Seat: return seatOf(state, somebody);
    case Quantity::Rad: return state.seats[seatOf(state, somebody)].rad;
    case Quantity::Status:
        return findMark(state, idOf(state, somebody), Mark::Kind::Status, reading.subject) != nullptr ? 1 : 0;
    case Quantity::Counter: {
        const Mark* counter = findMark(state, idOf(state, somebody), Mark::Kind::Counter, reading.subject);
        return counter != nullptr ? counter->value : 0;
    }
    default: return 0;
    }
}

int plainValueOf(const State& state, const ReadingRule& reading, const Scope& scope)
{
    const Spot& party = scope.party(reading.whose.value_or(Party::Self));
    switch (reading.of) {
    case Quantity::Dealt: return scope.dealt;
    case Quantity::Round: return state.round;
    case Quantity::Units: return static_cast<int>(membersOf(state, state.set(reading.subject), scope).size());
    case Quantity::Distance: {
        const Hex from = hexOf(state, scope.self);
        const Hex to = hexOf(state, scope.other);
        return from == noHex || to == noHex ? 0 : state.graph().distance(from, to);
    }
    case Quantity::Level: {
        // A hex that was aimed at has a level, whether or not anybody stands on it.
        const bool gone = party.isSomebody() ? !occupantOf(state, party).isSomebody() : party.vacant;
        const Hex hex = hexOf(state, party);
        return gone || hex == noHex ? 0 : state.definition->scenario.tiles.at(state.cellOf(hex)).level;
    }
    default: break;
    }
    if (reading.of == Quantity::Counter && !reading.whose)
        return state.counters[reading.subject];
    const Spot somebody = occupantOf(state, party);
    return somebody.isSomebody() ? valueOfSomebody(state, reading, somebody) : 0;
}

} // namespace

bool shapeContains(const State& state, const Shape& shape, Hex hex)
{
    if (shape.radius != anyDistance) {
        const int distance = state.graph().distance(shape.centre, hex);
        if (distance > shape.radius || (distance == 0 && !shape.withCentre))
            return false;
    }
    if (shape.direction != none) {
        const int steps = state.graph().distance(shape.lineStart, hex);
        if (steps == 0 || steps > shape.length || cellAlongLine(state, shape, steps) != state.cellOf(hex))
            return false;
    }
    return shape.area == none || std::ranges::binary_search(state.definition->areas[shape.area], hex);
}

void layLine(const State& state, int direction, int longest, Shape& shape)
{
    shape.direction = direction;
    for (shape.length = 0; shape.length < longest; ++shape.length) {
        if (isWall(state, state.graph().hexAt(cellAlongLine(state, shape, shape.length + 1))))
            break;
    }
}

Shape shapeOf(const State& state, const SetRule& set, const Scope& scope, Random* dice)
{
    constexpr Shape nowhere{.radius = -1};
    Shape shape{.area = set.area};
    if (set.within != none) {
        shape.centre = hexOf(state, scope.party(set.around));
        shape.radius = set.within;
        shape.withCentre = set.centre;
        if (shape.centre == noHex)
            return nowhere;
    }
    if (set.line == none)
        return shape;

    shape.lineStart = hexOf(state, scope.self);
    const Hex towards = hexOf(state, scope.other);
    if (shape.lineStart == noHex || towards == noHex || towards == shape.lineStart)
        return nowhere;
    const auto nearest = nearestDirections(state.cellOf(shape.lineStart), state.cellOf(towards));
    layLine(state, dice != nullptr ? dice->oneOf((1U << nearest[0]) | (1U << nearest[1])) : nearest[0], set.line,
            shape);
    return shape;
}

void forEachHexIn(const State& state, const Shape& shape, const std::function<void(Hex)>& visit)
{
    const auto offer = [&](Hex hex) {
        if (state.places[hex].tileType != noTile && shapeContains(state, shape, hex))
            visit(hex);
    };
    if (shape.direction != none) {
        for (int steps = 1; steps <= shape.length; ++steps)
            offer(state.graph().hexAt(cellAlongLine(state, shape, steps)));
    } else if (shape.radius != anyDistance) {
        state.graph().forEachNear(shape.centre, shape.radius, offer);
    } else if (shape.area != none) {
        std::ranges::for_each(state.definition->areas[shape.area], offer);
    } else {
        for (Hex hex = noHex + 1; hex < state.graph().size(); ++hex)
            offer(hex);
    }
}

Spots membersIn(const State& state, const SetRule& set, const Shape& shape, const Scope& scope, bool withBreeders,
                Random* dice)
{
    const bool breeders = set.namesBreeders || (withBreeders && set.pick == Pick::All);
    Spots members = shape.direction != none ? everyoneNear(state, shape.lineStart, shape.length, breeders)
                                            : everyoneNear(state, shape.centre, shape.radius, breeders);
    const auto isLeftOut = [&](const Spot& spot) {
        const bool hidden = spot.unit != none ? state.units[spot.unit].downed
                                              : !set.namesBreeders && state.places[spot.hex].unit != none;
        return hidden || !shapeContains(state, shape, hexOf(state, spot)) || !passesFilters(state, set, scope, spot);
    };
    members.erase(std::remove_if(members.begin(), members.end(), isLeftOut), members.end());
    keepPicked(state, set, scope, dice, members);
    return members;
}

bool takesOther(const State& state, const SetRule& set, const Scope& scope, Random& dice)
{
    const Spot other = occupantOf(state, scope.other);
    if (!other.isSomebody() || (other.unit == none && !set.namesBreeders))
        return false;
    const Shape shape = shapeOf(state, set, scope, &dice);
    if (!shapeContains(state, shape, hexOf(state, other)) || !passesFilters(state, set, scope, other))
        return false;
    return set.pick == Pick::All || std::ranges::count(membersIn(state, set, shape, scope, false, &dice), other) > 0;
}

void keepPicked(const State& state, const SetRule& set, const Scope& scope, Random* dice, Spots& spots)
{
    if (set.pick == Pick::All || std::ssize(spots) <= set.count)
        return;
    struct Rank {
        int measure;
        std::uint64_t lot;
        int position;

        auto operator<=>(const Rank&) const = default;
    };
    const Hex self = hexOf(state, scope.self);
    std::vector<Rank> ranks;
    ranks.reserve(spots.size());
    for (const Spot& spot : spots) {
        Rank rank{0, dice != nullptr ? dice->next() : 0, static_cast<int>(ranks.size())};
        if (set.pick == Pick::Weakest)
            rank.measure = healthOf(state, spot);
        else if (set.pick == Pick::Nearest && self != noHex)
            rank.measure = state.graph().distance(self, hexOf(state, spot));
        ranks.push_back(rank);
    }
    std::ranges::nth_element(ranks, ranks.begin() + set.count);
    ranks.resize(set.count);
    std::ranges::sort(ranks, {}, &Rank::position);
    for (std::size_t kept = 0; kept < ranks.size(); ++kept)
        spots[kept] = spots[ranks[kept].position];
    spots.resize(ranks.size());
}

int valueOf(const State& state, const ReadingRule& reading, const Scope& scope)
{
    return bounded(std::int64_t{plainValueOf(state, reading, scope)} * reading.times);
}

bool allHold(const State& state, std::span<const ConditionRule> conditions, const Scope& scope)
{
    return std::ranges::all_of(conditions, [&](const ConditionRule& condition) {
        const int value = valueOf(state, condition.reading, scope);
        return value >= condition.least && value <= condition.most;
    });
}

} // namespace hexwright::arena
