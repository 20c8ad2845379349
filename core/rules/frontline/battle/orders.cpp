#include "rules/frontline/battle/orders.h"

#include "rules/frontline/battle/tick.h"

namespace hexwright::frontline::battle {
namespace {

/// The place in Army::troops of a card that the seat can build, or none.
int buildableTroopOf(const BattleState& state, int seat, int card)
{
    const std::vector<int>& builds = state.forceOf(seat).builds;
    const auto found = std::ranges::find(builds, card, [&](int troop) { return state.field->army.troops[troop].card; });
    return found == builds.end() ? none : *found;
}

Objection objectionToBuilding(const BattleState& state, int seat, int troop)
{
    if (troop == none)
        return Objection::NotOwnKind;
    if (state.side(seat).troopCount() >= state.field->battle.mostTroops)
        return Objection::NoRoom;
    return state.side(seat).ore < state.field->army.troops[troop].cost ? Objection::NoOre : Objection::None;
}

Objection objectionToSending(const BattleState& state, const Action& action)
{
    const Command command = commandOf(action);
    const Unit* const unit = state.unitAt(action.by);
    if (command != Command::Rally && (unit == nullptr || unit->seat != action.seat || unit->isHeadquarters()))
        return Objection::NoTroop;
    if (command != Command::Retreat && !state.field->ground.box.contains(action.at))
        return Objection::OffField;
    const Unit* const target = command == Command::Attack ? state.unitAt(action.at) : nullptr;
    return command == Command::Attack && (target == nullptr || target->seat == action.seat) ? Objection::NoEnemy
                                                                                            : Objection::None;
}

void send(BattleState& state, const Action& action, Event& event)
{
    const Battlefield& field = *state.field;
    const Command command = commandOf(action);
    std::vector<Unit>& units = state.side(action.seat).units;
    Unit& unit = command == Command::Rally ? units.front() : *std::ranges::find(units, action.by, &Unit::cell);
    const int wanted = command == Command::Retreat ? field.homeOf(action.seat) : field.ground.indexOf(action.at);
    // Those that go for a headquarters fight its defenders first.
    const bool hunts = command == Command::Attack && wanted != field.homeOf(rivalOf(action.seat));
    unit.next = StandingOrder{.goal = field.goalNear(action.seat, unit.square, wanted),
                              .target = hunts ? state.unitAt(action.at)->id() : 0,
                              .retreats = command == Command::Retreat};
    event.onBoard = true;
    event.from = unit.cell;
    event.at = field.cellOf(wanted);
    event.subject = unit.actor();
}

void build(BattleState& state, const Action& action)
{
    Side& side = state.side(action.seat);
    const int troop = buildableTroopOf(state, action.seat, action.card);
    side.ore -= state.field->army.troops[troop].cost;
    side.recruits.push_back(troop);
    ++side.secretRecruits;
}

/// The nearest mine that its side does not hold, or else the enemy's headquarters.
int errandOf(const BattleState& state, const Unit& unit)
{
    const Battlefield& field = *state.field;
    const Way way = field.ways.to(unit.square);
    const auto farness = [&](int square) {
        return std::pair(way[square], field.rankOf(unit.seat, field.cellOf(square)));
    };
    int best = field.homeOf(rivalOf(unit.seat));
    for (std::size_t index = 0; index < field.mines.size(); ++index) {
        const int middle = field.mines[index].middle[sideOf(unit.seat)];
        if (state.holdings[index].owner != unit.seat && way[middle] != Ways::noWay && farness(middle) < farness(best))
            best = middle;
    }
    return best;
}

} // namespace

Objection objectionTo(const BattleState& state, const Action& action)
{
    if (!awaits(state, action.seat))
        return Objection::NotNow;
    switch (commandOf(action)) {
    case Command::Wait:
    case Command::Resign: return Objection::None;
    case Command::Build:
        return objectionToBuilding(state, action.seat, buildableTroopOf(state, action.seat, action.card));
    case Command::Move:
    case Command::Attack:
    case Command::Retreat:
    case Command::Rally: return objectionToSending(state, action);
    }
    return Objection::NoSuchOrder;
}

Event refusalOf(const Action& action, Objection objection)
{
    return {.reason = static_cast<std::uint8_t>(objection),
            .at = action.at,
            .from = action.by,
            .subject = actorOf(action.seat)};
}

bool giveOrder(BattleState& state, const Action& action, EventSink* sink)
{
    if (const Objection objection = objectionTo(state, action); objection != Objection::None) {
        tell(sink, refusalOf(action, objection));
        return false;
    }
    state.side(action.seat).hasActed = true;
    Event event{.type = EventType::Order, .reason = action.verb, .subject = actorOf(action.seat)};
    switch (commandOf(action)) {
    case Command::Wait:
        state.side(action.seat).waits = true;
        if (state.side(rivalOf(action.seat)).waits)
            resolveTick(state, sink);
        break;
    case Command::Resign:
        tell(sink, {.type = EventType::Resign, .subject = actorOf(action.seat)});
        endBattle(state, rivalOf(action.seat), sink);
        break;
    case Command::Build: build(state, action); break;
    default: send(state, action, event); tell(sink, event);
    }
    return true;
}

void listOrders(const BattleState& state, int seat, std::vector<Action>& actions)
{
    const Battlefield& field = *state.field;
    actions.push_back(orderOf(Command::Wait, seat));
    for (const int troop : state.forceOf(seat).builds) {
        if (objectionToBuilding(state, seat, troop) == Objection::None)
            actions.push_back(buildOrderOf(seat, field.army.troops[troop].card));
    }
    for (const Unit& unit : state.side(seat).units) {
        if (unit.isHeadquarters() || unit.next)
            continue;
        if (2 * unit.hp < unit.fullHp) {
            if (!unit.order.retreats)
                actions.push_back(orderOf(Command::Retreat, seat, unit.cell));
        } else if (state.hasArrived(unit)) {
            if (const int errand = errandOf(state, unit); errand != unit.order.goal)
                actions.push_back(orderOf(Command::Move, seat, unit.cell, field.cellOf(errand)));
        }
    }
}

} // namespace hexwright::frontline::battle
