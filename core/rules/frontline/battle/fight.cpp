#include "rules/frontline/battle/fray.h"

namespace hexwright::frontline::battle {
namespace {

bool canHit(const Battlefield& field, const Unit& unit, const Unit& enemy)
{
    return isWithin(unit.cell, enemy.cell, reachOf(*unit.troop)) && field.hasClearShot(unit.cell, enemy.cell);
}

bool isFlanked(const BattleState& state, const Unit& unit, const Unit& enemy)
{
    return std::ranges::any_of(state.side(unit.seat).units, [&](const Unit& other) {
        return &other != &unit && !other.isHeadquarters() && isWithin(other.cell, enemy.cell, 1);
    });
}

int damageOf(const BattleState& state, const Unit& unit, const Unit& enemy)
{
    if (enemy.isHeadquarters())
        return unit.troop->siegeDamage();
    const Ground::Square& under = state.field->ground[enemy.square];
    const int flanking = state.traitsOf(unit.seat).flanking;
    const int edge = (flanking > 0 && isFlanked(state, unit, enemy) ? flanking : 0) -
                     (under.givesCover() ? state.traitsOf(enemy.seat).cover : 0);
    const int damage = state.field->army.damage(*unit.troop, *enemy.troop, edge);
    return under.cost > 1 && unit.troop->range > 1 ? (damage + 1) / 2 : damage;
}

/// Higher for an enemy in reach that falls sooner, then a headquarters in reach, then a nearer enemy. 0 to leave it be.
std::int64_t appealOf(const BattleState& state, const Unit& unit, const Unit& enemy)
{
    constexpr int longestChase = 2 * sightRadius * Ways::plainStep;
    constexpr int inReach = 2 * longestChase;
    if (canHit(*state.field, unit, enemy))
        return inReach +
               (enemy.isHeadquarters() ? 0 : std::int64_t{1000} * damageOf(state, unit, enemy) / enemy.hp + 1);
    if (unit.isHeadquarters() || state.isFleeing(enemy))
        return 0;
    const int walk = state.field->ways.to(enemy.square)[unit.square];
    if (walk >= longestChase)
        return 0;
    return longestChase - walk + (unit.troop->beats(*enemy.troop) ? 2 * Ways::plainStep : 0);
}

/// It minds only enemies that are ahead of it or near its goal. So it can be led out of a fight, and cannot be lured
/// far.
Unit* foeOf(BattleState& state, const Unit& unit, Way toGoal)
{
    if (unit.troop->stats.attack == 0 || state.isFleeing(unit))
        return nullptr;
    const Cell goal = unit.isHeadquarters() ? unit.cell : state.field->cellOf(unit.order.goal);
    const int sight = std::max(sightRadius, reachOf(*unit.troop));
    Unit* foe = nullptr;
    std::int64_t best = 0;
    for (Unit& enemy : state.side(rivalOf(unit.seat)).units) {
        if (!isWithin(unit.cell, enemy.cell, sight))
            continue;
        const bool minds = enemy.isHeadquarters()
                               ? isWithin(enemy.cell, goal, std::max(yardRadius, reachOf(*unit.troop)))
                               : isWithin(enemy.cell, goal, std::max(guardRadius, sight)) ||
                                     toGoal[enemy.square] <= toGoal[unit.square] + Ways::plainStep;
        if (!minds)
            continue;
        if (const std::int64_t appeal = appealOf(state, unit, enemy); appeal > best) {
            best = appeal;
            foe = &enemy;
        }
    }
    return foe;
}

/// The goal of a hunter follows its quarry, and stays where that falls.
Unit* followQuarry(BattleState& state, Unit& unit)
{
    if (unit.order.target == 0)
        return nullptr;
    std::vector<Unit>& enemies = state.side(rivalOf(unit.seat)).units;
    const auto quarry = std::ranges::find(enemies, unit.order.target, &Unit::id);
    if (quarry == enemies.end()) {
        unit.order.target = 0;
        return nullptr;
    }
    if (state.field->ways.to(quarry->square)[unit.square] != Ways::noWay)
        unit.order.goal = quarry->square;
    return &*quarry;
}

Purpose choosePurpose(BattleState& state, Unit& unit)
{
    const Battlefield& field = *state.field;
    Unit* const quarry = followQuarry(state, unit);
    const Way toGoal = field.ways.to(unit.order.goal);
    if (quarry != nullptr && canHit(field, unit, *quarry))
        return {.foe = quarry, .strikes = true, .way = toGoal};
    Unit* const foe = foeOf(state, unit, toGoal);
    if (foe == nullptr)
        return {.way = toGoal};
    const bool strikes = canHit(field, unit, *foe);
    // A hunter stops only for those that bar its way.
    if (quarry != nullptr && !(isWithin(unit.cell, foe->cell, 1) && toGoal[foe->square] < toGoal[unit.square]))
        return {.foe = quarry, .way = toGoal};
    return {.foe = foe, .strikes = strikes, .way = strikes ? toGoal : field.ways.to(foe->square)};
}

void strike(Fray& fray, const Unit& unit, Unit& enemy)
{
    const int damage = damageOf(fray.state, unit, enemy);
    const int before = enemy.hp;
    enemy.hp = std::max(before - damage, 0);
    Event event = eventAt(EventType::Shot, enemy, damage);
    event.from = unit.cell;
    event.object = event.dealer = unit.actor();
    event.detail = enemy.hp;
    event.healthLost = before - enemy.hp;
    tell(fray.sink, event);
    if (before == 0 || enemy.hp > 0)
        return;
    Event end = eventAt(enemy.isHeadquarters() ? EventType::Fall : EventType::Death, enemy, 1);
    end.object = unit.actor();
    tell(fray.sink, end);
    if (const int loot = enemy.troop->cost * fray.state.traitsOf(unit.seat).plunder / 100; loot > 0) {
        int& ore = fray.state.side(unit.seat).ore;
        ore = std::min(ore + loot, limits::number);
        tell(fray.sink, {.type = EventType::Plunder, .subject = actorOf(unit.seat), .amount = loot, .detail = ore});
    }
}

} // namespace

Fray::Fray(BattleState& battle, EventSink* events) : state(battle), field(*battle.field), sink(events) {}

void chooseFoes(Fray& fray)
{
    for (const int seat : {1, 2}) {
        std::vector<Purpose>& purposes = fray.purposes[sideOf(seat)];
        purposes.reserve(fray.state.side(seat).units.size());
        for (Unit& unit : fray.state.side(seat).units)
            purposes.push_back(choosePurpose(fray.state, unit));
    }
}

void fight(Fray& fray)
{
    constexpr int tenthsASecond = 10;
    for (Side& side : fray.state.sides) {
        for (Unit& unit : side.units) {
            const Purpose& purpose = fray.purposeOf(unit);
            const int fullReload = unit.troop->stats.reload * fray.field.battle.ticksASecond;
            if (purpose.hasStepped && unit.troop->stats.setsUp)
                unit.reload = fullReload;
            if (purpose.strikes && unit.reload <= 0) {
                strike(fray, unit, *purpose.foe);
                unit.reload += fullReload;
            }
            unit.reload = unit.reload <= 0 ? 0 : unit.reload - tenthsASecond;
        }
    }
    for (Side& side : fray.state.sides)
        std::erase_if(side.units, [](const Unit& unit) { return unit.hp == 0 && !unit.isHeadquarters(); });
}

} // namespace hexwright::frontline::battle
