#include "rules/frontline/battle/tick.h"

#include "rules/frontline/battle/fray.h"

namespace hexwright::frontline::battle {
namespace {

void revealOrders(Side& side)
{
    for (Unit& unit : side.units) {
        unit.order = unit.latestOrder();
        unit.next.reset();
    }
    side.secretRecruits = 0;
    side.hasActed = side.waits = false;
}

/// For each mine, the seatBit() of each seat that has a troop there.
std::vector<std::uint8_t> presenceAtMines(const BattleState& state)
{
    std::vector<std::uint8_t> presence(state.holdings.size());
    for (const Side& side : state.sides) {
        for (const Unit& unit : side.units) {
            if (unit.isHeadquarters() || state.isFleeing(unit))
                continue;
            for (const int mine : state.field->minesAt[unit.square])
                presence[mine] |= seatBit(unit.seat);
        }
    }
    return presence;
}

void takeMines(BattleState& state, std::span<const std::uint8_t> presence, EventSink* sink)
{
    const Battlefield& field = *state.field;
    for (std::size_t index = 0; index < presence.size(); ++index) {
        if (presence[index] == (seatBit(1) | seatBit(2)))
            continue;
        Holding& holding = state.holdings[index];
        const int seat = presence[index] == 0 ? holding.owner : std::countr_zero(presence[index]);
        if (seat == holding.owner) {
            holding = {seat};
            continue;
        }
        holding.ticks = std::exchange(holding.taker, seat) == seat ? holding.ticks + 1 : 1;
        if (holding.ticks < field.battle.takeSeconds * field.battle.ticksASecond)
            continue;
        const Mine& mine = field.mines[index];
        if (holding.owner != 0)
            state.side(holding.owner).oreTiles -= mine.size();
        state.side(seat).oreTiles += mine.size();
        holding = {seat};
        const Cell at = field.cellOf(mine.middle[sideOf(seat)]);
        tell(sink, {.type = EventType::OreTaken, .onBoard = true, .at = at, .from = at, .subject = actorOf(seat)});
    }
}

/// The headquarters, or with outposts a mine that is held in peace and lies nearer to where the troops gather.
int barracksOf(const BattleState& state, int seat, std::span<const std::uint8_t> presence)
{
    const Battlefield& field = *state.field;
    const int rally = state.side(seat).headquarters().order.goal;
    const auto farness = [&](int square) {
        return std::pair(field.ways.to(square)[rally], field.rankOf(seat, field.cellOf(square)));
    };
    int best = field.homeOf(seat);
    for (std::size_t index = 0; index < presence.size() && state.traitsOf(seat).outposts && rally != field.homeOf(seat);
         ++index) {
        const int middle = field.mines[index].middle[sideOf(seat)];
        if (state.holdings[index].owner == seat && (presence[index] & seatBit(rivalOf(seat))) == 0 &&
            farness(middle) < farness(best))
            best = middle;
    }
    return best;
}

/// Where the seat's next recruit would appear, or none.
int squareForRecruit(const BattleState& state, int seat, std::span<const std::uint8_t> presence)
{
    if (state.side(seat).recruits.empty())
        return none;
    const Battlefield& field = *state.field;
    const int barracks = barracksOf(state, seat, presence);
    const Way way = field.ways.to(barracks);
    const auto farness = [&](int square) { return std::pair(way[square], field.rankOf(seat, field.cellOf(square))); };
    const Cell middle = field.cellOf(barracks);
    constexpr Cell corner{yardRadius, yardRadius};
    int best = none;
    forEachCellIn({middle - corner, middle + corner}, [&](Cell cell) {
        const int square = field.ground.indexOf(cell);
        if (isWithin(cell, middle, yardRadius) && way[square] != Ways::noWay &&
            (best == none || farness(square) < farness(best)) && state.unitAt(cell) == nullptr)
            best = square;
    });
    return best;
}

void musterRecruits(BattleState& state, std::span<const std::uint8_t> presence, EventSink* sink)
{
    const std::array squares{squareForRecruit(state, 1, presence), squareForRecruit(state, 2, presence)};
    for (const int seat : {1, 2}) {
        if (squares[sideOf(seat)] == none || squares[0] == squares[1])
            continue;
        Side& side = state.side(seat);
        const Troop& troop = state.field->army.troops[side.recruits.front()];
        side.recruits.erase(side.recruits.begin());
        Unit& unit = state.enlist(seat, troop, squares[sideOf(seat)]);
        unit.order.goal = state.field->goalNear(seat, unit.square, side.headquarters().order.goal);
        Event built = eventAt(EventType::Build, unit, 1);
        built.detail = troop.cost;
        tell(sink, built);
    }
}

/// `amount` over a `period` of seconds, as whole points that add up.
int shareOfSecond(std::int64_t amount, int period, int second)
{
    return static_cast<int>(amount * second / period - amount * (second - 1) / period);
}

void healTroops(BattleState& state, int seat)
{
    const BattleSettings& battle = state.field->battle;
    const int mending =
        shareOfSecond(std::int64_t{state.traitsOf(seat).mending} * battle.toughness, battle.paySeconds, state.second);
    for (Unit& unit : state.side(seat).units) {
        if (unit.isHeadquarters() || unit.hp == unit.fullHp)
            continue;
        const auto isNear = [&](const Unit& enemy) {
            return !enemy.isHeadquarters() && isWithin(unit.cell, enemy.cell, yardRadius);
        };
        const bool rests = state.isAtHome(unit) && std::ranges::none_of(state.side(rivalOf(seat)).units, isNear);
        unit.hp = std::min(unit.hp + mending + (rests ? shareOfSecond(unit.fullHp, healSeconds, state.second) : 0),
                           unit.fullHp);
    }
}

void pay(BattleState& state, int seat, EventSink* sink)
{
    Side& side = state.side(seat);
    const int drain = state.side(rivalOf(seat)).oreTiles;
    const int income = state.incomeOf(seat);
    side.ore = std::min(side.ore + income, limits::number);
    tell(sink, {.type = EventType::Income, .subject = actorOf(seat), .amount = income, .detail = side.ore});
    tell(sink, {.type = EventType::MoraleLost, .subject = actorOf(seat), .amount = drain, .detail = side.morale});
}

void endSecond(BattleState& state, EventSink* sink)
{
    state.secondOver = true;
    for (const int seat : {1, 2}) {
        state.side(seat).morale -= state.side(rivalOf(seat)).oreTiles;
        healTroops(state, seat);
    }
    // Reserves compare the two morales, so both must have fallen first.
    if (state.second % state.field->battle.paySeconds == 0) {
        for (const int seat : {1, 2})
            pay(state, seat, sink);
    }
}

void endIfDecided(BattleState& state, EventSink* sink)
{
    const auto stands = [&](int seat) { return state.side(seat).headquarters().hp > 0; };
    const int first = state.side(1).morale;
    const int second = state.side(2).morale;
    if (stands(1) != stands(2)) {
        endBattle(state, stands(1) ? 1 : 2, sink);
        return;
    }
    const bool routed = std::min(first, second) <= 0;
    if (stands(1) && !routed && !(state.secondOver && state.second >= state.field->battle.totalSeconds))
        return;
    if (stands(1))
        tell(sink, {.type = routed ? EventType::Routed : EventType::TimeUp, .amount = first, .detail = second});
    endBattle(state, seatWithMore(first, second), sink);
}

} // namespace

void beginSecond(BattleState& state)
{
    if (!state.secondOver || state.outcome.over())
        return;
    ++state.second;
    state.tick = 0;
    state.secondOver = false;
}

void resolveTick(BattleState& state, EventSink* sink)
{
    for (Side& side : state.sides)
        revealOrders(side);
    Fray fray(state, sink);
    chooseFoes(fray);
    march(fray);
    fight(fray);
    const std::vector<std::uint8_t> presence = presenceAtMines(state);
    takeMines(state, presence, sink);
    musterRecruits(state, presence, sink);
    if (state.tick + 1 < state.field->battle.ticksASecond)
        ++state.tick;
    else
        endSecond(state, sink);
    endIfDecided(state, sink);
}

void endBattle(BattleState& state, int winner, EventSink* sink)
{
    for (const int seat : {1, 2})
        state.forgetSecretsOf(seat);
    state.secondOver = true;
    state.outcome = {winner == 0 ? Result::Draw : Result::Win, seatBit(winner), state.second};
    tell(sink, endEvent(state.outcome));
}

} // namespace hexwright::frontline::battle
