#include "rules/frontline/battle/state.h"

namespace hexwright::frontline::battle {
namespace {

/// A few steps towards the enemy, which keeps the yard clear.
int firstRallyOf(const Battlefield& field, int seat)
{
    const int home = field.homeOf(seat);
    const std::vector<Cell> route = field.route(seat, home, field.goalNear(seat, home, field.homeOf(rivalOf(seat))));
    return field.ground.indexOf(route[std::min<std::size_t>(yardRadius + 1, (route.size() - 1) / 3)]);
}

} // namespace

BattleState::BattleState(const Battlefield& battlefield, std::span<const SeatPick> picks)
    : field(&battlefield), forces(std::make_shared<std::array<Force, 2>>(battlefield.forcesFor(picks)))
{
    for (const int seat : {1, 2}) {
        side(seat).morale = fullMoraleOf(seat);
        side(seat).ore = field->settings.startingOre;
        Unit& headquarters = enlist(seat, field->headquarters, field->homeOf(seat));
        headquarters.hp = headquarters.fullHp = field->settings.headquartersHp;
        headquarters.order.goal = firstRallyOf(*field, seat);
    }
    for (const Posted& posted : field->posted)
        enlist(posted.seat, field->army.troops[posted.troop], posted.square);
    for (const Mine& mine : field->mines) {
        holdings.push_back({mine.firstOwner});
        if (mine.firstOwner != 0)
            side(mine.firstOwner).oreTiles += mine.size();
    }
}

const Unit* BattleState::unitAt(Cell cell) const
{
    for (const Side& each : sides) {
        if (const auto found = std::ranges::find(each.units, cell, &Unit::cell); found != each.units.end())
            return &*found;
    }
    return nullptr;
}

int BattleState::fullMoraleOf(int seat) const
{
    return std::max(field->battle.morale * traitsOf(seat).morale / 100, 1);
}

int BattleState::incomeOf(int seat) const
{
    const int mined = side(seat).oreTiles * (field->settings.oreIncome + traitsOf(seat).mining);
    const auto lostBy = [&](int of) { return fullMoraleOf(of) - side(of).morale; };
    return field->settings.baseIncome + mined +
           std::max(lostBy(seat) - lostBy(rivalOf(seat)), 0) * field->battle.reserves / 100;
}

std::pair<int, int> BattleState::forecast() const
{
    const int past = secondOver ? second : second - 1;
    int left = field->battle.totalSeconds - past;
    for (const int seat : {1, 2}) {
        if (const int drain = side(rivalOf(seat)).oreTiles; drain > 0)
            left = std::clamp((side(seat).morale + drain - 1) / drain, 0, left);
    }
    return {past + left,
            seatWithMore(side(1).morale - left * side(2).oreTiles, side(2).morale - left * side(1).oreTiles)};
}

Unit& BattleState::enlist(int seat, const Troop& troop, int square)
{
    const int health = healthOf(field->battle, troop, traitsOf(seat));
    return side(seat).units.emplace_back(Unit{.troop = &troop,
                                              .serial = side(seat).nextSerial++,
                                              .seat = seat,
                                              .square = square,
                                              .cell = field->cellOf(square),
                                              .hp = health,
                                              .fullHp = health,
                                              .speed = speedOf(troop, traitsOf(seat)),
                                              .order = {.goal = square}});
}

void BattleState::forgetSecretsOf(int seat)
{
    Side& own = side(seat);
    for (Unit& unit : own.units)
        unit.next.reset();
    for (; own.secretRecruits > 0; --own.secretRecruits) {
        own.ore += field->army.troops[own.recruits.back()].cost;
        own.recruits.pop_back();
    }
    own.hasActed = own.waits = false;
}

std::uint64_t BattleState::hash() const
{
    Hasher hasher;
    const auto addOrder = [&](const StandingOrder& order) { hasher.add(order.goal, order.target, order.retreats); };
    hasher.add(second, tick, secondOver, outcome.result, outcome.winners);
    for (const int seat : {1, 2}) {
        const Side& own = side(seat);
        hasher.add(forceOf(seat).nation, own.nextSerial, own.morale, own.ore, own.secretRecruits, own.hasActed,
                   own.waits, own.units.size(), own.recruits.size());
        for (const int recruit : own.recruits)
            hasher.add(recruit);
        for (const Unit& unit : own.units) {
            hasher.add(unit.serial, unit.troop->card, unit.square, unit.cameFrom, unit.hp, unit.stride, unit.reload);
            addOrder(unit.order);
            if (unit.next)
                addOrder(*unit.next);
        }
    }
    for (const Holding& holding : holdings)
        hasher.add(holding.owner, holding.taker, holding.ticks);
    return hasher.value();
}

} // namespace hexwright::frontline::battle
