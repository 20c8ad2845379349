#include "rules/frontline/turn.h"

#include "rules/frontline/events.h"

namespace hexwright::frontline {
namespace {

bool canHit(const State& state, const Unit& unit, int from, int target)
{
    return unit.troop->stats.attack > 0 && state.ground().distance(from, target) <= unit.troop->range &&
           state.ground().sees(from, target);
}

bool holdsEnemy(const State& state, int square)
{
    const Unit* unit = state.unitOn(square);
    return unit == nullptr ? square == state.headquarters(rivalOf(state.mover)) : unit->seat != state.mover;
}

bool hasFlanker(const State& state, const Unit& attacker, int target)
{
    return std::ranges::any_of(state.ground().steps, [&](int step) {
        const Unit* other = state.unitOn(target + step);
        return other != nullptr && other->seat == attacker.seat && other->id != attacker.id;
    });
}

Hindrance hindranceOfBuilding(const State& state, const Command& command)
{
    const auto isIt = [&](int troop) { return &state.definition->army.troops[troop] == command.troop; };
    if (std::ranges::none_of(state.force(state.mover).builds, isIt))
        return Hindrance::NotBuildable;
    if (state.ordersLeft == 0)
        return Hindrance::NoOrders;
    if (std::ranges::count(sitesOf(state, state.mover), command.to) == 0)
        return Hindrance::NoSite;
    return command.troop->cost > state.side(state.mover).ore ? Hindrance::TooDear : Hindrance::None;
}

Hindrance hindranceOfWalking(const State& state, const Unit& unit, int to)
{
    if (unit.readiness != Readiness::Fresh)
        return Hindrance::Spent;
    if (!state.isFree(to))
        return Hindrance::Taken;
    Walker walker;
    return std::ranges::count(walker.reach(state, unit), to) == 0 ? Hindrance::TooFar : Hindrance::None;
}

/// Changes a game, and tells the sink.
struct Turn {
    void note(EventType type, int square, Actor subject, int amount = 0, int detail = 0) const
    {
        if (sink == nullptr)
            return;
        const Cell at = state.ground()[square].cell;
        sink->record({.type = type,
                      .onBoard = true,
                      .at = at,
                      .from = at,
                      .subject = subject,
                      .amount = amount,
                      .detail = detail});
    }

    [[nodiscard]] Event between(EventType type, int from, int at, Actor subject, Actor object) const
    {
        return {.type = type,
                .onBoard = true,
                .at = state.ground()[at].cell,
                .from = state.ground()[from].cell,
                .subject = subject,
                .object = object};
    }

    void record(const Event& event) const
    {
        if (sink != nullptr)
            sink->record(event);
    }

    void gain(EventType type, int seat, int ore) const
    {
        // More buys nothing more, and would overflow.
        constexpr int hoard = 100 * limits::number;
        int& purse = state.side(seat).ore;
        purse = std::min(purse + ore, hoard);
        if (ore > 0)
            note(type, state.headquarters(seat), actorOf(seat), ore, purse);
    }

    void win(int seat) const
    {
        state.stage = State::Stage::RoundOver;
        state.outcome = {Result::Win, seatBit(seat), state.round};
        record(endEvent(state.outcome));
    }

    void fallIfRuined(int seat) const
    {
        if (state.side(seat).hp > 0)
            return;
        note(EventType::Fall, state.headquarters(seat), actorOf(seat));
        win(rivalOf(seat));
    }

    void walk(int from, int to) const
    {
        if (from == to)
            return;
        std::swap(state.occupants[from], state.occupants[to]);
        Unit& unit = state.units[state.occupants[to]];
        unit.square = to;
        const Actor actor = actorOf(unit.seat, unit.troop->card);
        record(between(EventType::Move, from, to, actor, {}));
        takeOre(to, actor);
    }

    void takeOre(int square, Actor taker) const
    {
        const int holder = state.holderOf(square);
        if (holder == none || holder == taker.seat)
            return;
        if (holder != 0)
            --state.side(holder).held;
        ++state.side(taker.seat).held;
        state.oreOwners[state.ground()[square].ore] = taker.seat;
        note(EventType::OreTaken, square, taker);
    }

    [[nodiscard]] Actor actorOn(int square) const
    {
        const Unit* unit = state.unitOn(square);
        return unit == nullptr ? actorOf(rivalOf(state.mover)) : actorOf(unit->seat, unit->troop->card);
    }

    void wound(int from, int square, int damage, Blow blow) const
    {
        const Actor victim = actorOn(square);
        const Actor dealer = actorOn(from);
        const Unit* unit = state.unitOn(square);
        int& hp = unit == nullptr ? state.side(victim.seat).hp : state.units[state.occupants[square]].hp;
        Event event = between(EventType::Damage, from, square, victim, dealer);
        event.reason = static_cast<std::uint8_t>(blow);
        event.amount = damage;
        event.healthLost = std::min(damage, hp);
        hp -= event.healthLost;
        event.detail = hp;
        event.dealer = dealer;
        record(event);
        if (unit == nullptr) {
            fallIfRuined(victim.seat);
        } else if (hp == 0) {
            const int loot = unit->troop->cost * state.traits(dealer.seat).plunder / 100;
            state.remove(square);
            record(between(EventType::Death, square, square, victim, dealer));
            gain(EventType::Plunder, dealer.seat, loot);
        }
    }

    void attack(int from, int target) const
    {
        const Unit& attacker = *state.unitOn(from);
        const Unit* victim = state.unitOn(target);
        const Clash clash = clashOf(state, attacker, from, target);
        const bool counters = victim != nullptr && attacker.troop->beats(*victim->troop);
        record(between(EventType::Attack, from, target, actorOn(from), actorOn(target)));
        wound(from, target, clash.dealt, counters ? Blow::Counter : Blow::Plain);
        if (clash.taken > 0)
            wound(target, from, clash.taken, Blow::StruckBack);
    }

    void command(const Command& command) const
    {
        Unit& unit = state.units[state.occupants[command.from]];
        state.ordersLeft -= unit.readiness == Readiness::Fresh ? 1 : 0;
        const bool done = command.deed == Deed::Attack || !mayCharge(state, unit, command.to);
        unit.readiness = done ? Readiness::Done : Readiness::Moved;
        walk(command.from, command.to);
        if (command.deed == Deed::Attack)
            attack(command.to, command.target);
    }

    void build(const Troop& troop, int square) const
    {
        --state.ordersLeft;
        state.side(state.mover).ore -= troop.cost;
        state.add(troop, state.mover, square, Readiness::Done);
        note(EventType::Build, square, actorOn(square), 1, troop.cost);
        takeOre(square, actorOn(square));
    }

    void giveVerdict() const
    {
        const bool byHealth = state.side(1).hp != state.side(2).hp;
        const int one = byHealth ? state.side(1).hp : state.wealthOf(1);
        const int two = byHealth ? state.side(2).hp : state.wealthOf(2);
        const auto measure = static_cast<std::uint8_t>(byHealth ? Measure::Health : Measure::Wealth);
        record({.type = EventType::Verdict, .reason = measure, .amount = one, .detail = two});
        const int ahead = one > two ? 1 : 2;
        win(one == two ? rivalOf(state.first) : ahead);
    }

    void end() const
    {
        const int seat = state.mover;
        for (Unit& unit : state.units)
            unit.readiness = Readiness::Fresh;
        state.ordersLeft = 0;
        state.stage = seat == state.first ? State::Stage::TurnOver : State::Stage::RoundOver;
        state.mover = rivalOf(seat);
        if (const int drain = std::min(state.drainOf(seat), state.side(seat).hp); drain > 0) {
            state.side(seat).hp -= drain;
            note(EventType::Drain, state.headquarters(seat), actorOf(seat), drain, state.side(seat).hp);
            fallIfRuined(seat);
        }
        if (!state.outcome.over() && seat != state.first && state.round >= state.settings().roundLimit)
            giveVerdict();
    }

    State& state;
    EventSink* sink;
};

} // namespace

Clash clashOf(const State& state, const Unit& attacker, int from, int target)
{
    const Unit* victim = state.unitOn(target);
    if (victim == nullptr) {
        const int dealt = attacker.troop->siegeDamage();
        return {.dealt = dealt, .kills = dealt >= state.side(rivalOf(attacker.seat)).hp};
    }
    const Army& army = state.definition->army;
    const int flanking = state.traits(attacker.seat).flanking;
    const int edge =
        (flanking > 0 && hasFlanker(state, attacker, target) ? flanking : 0) - coverOn(state, victim->seat, target);
    Clash clash{.dealt = army.damage(*attacker.troop, *victim->troop, edge)};
    clash.kills = clash.dealt >= victim->hp;
    if (!clash.kills && !victim->troop->stats.setsUp && state.ground().distance(from, target) == 1) {
        const int blow = army.damage(*victim->troop, *attacker.troop, -coverOn(state, attacker.seat, from));
        clash.taken = blow * state.settings().strikeBack / 100;
        clash.dies = clash.taken >= attacker.hp;
    }
    return clash;
}

std::vector<int> sitesOf(const State& state, int seat)
{
    const Ground& ground = state.ground();
    const int home = state.headquarters(seat);
    std::vector<int> sites;
    sites.reserve(ground.steps.size());
    for (const int step : ground.steps) {
        if (state.isFree(home + step))
            sites.push_back(home + step);
    }
    if (state.traits(seat).outposts) {
        std::ranges::copy_if(ground.ore, std::back_inserter(sites), [&](int square) {
            return state.holderOf(square) == seat && state.isFree(square) && ground.distance(square, home) > 1;
        });
    }
    return sites;
}

void addCommandsOf(const State& state, const Unit& unit, Walker& walker, std::vector<Command>& commands)
{
    const bool fresh = unit.readiness == Readiness::Fresh;
    if (unit.readiness == Readiness::Done || (fresh && state.ordersLeft == 0))
        return;
    const std::span<const int> reach = fresh ? walker.reach(state, unit) : std::span(&unit.square, 1);
    for (const int to : reach.subspan(1))
        commands.push_back({Deed::Move, unit.square, to});

    const int farthest = unit.troop->charge() + unit.troop->range;
    const auto addAttacksOn = [&](int target) {
        if (state.ground().distance(unit.square, target) > farthest)
            return;
        for (const int to : reach) {
            if (canHit(state, unit, to, target) && mayCharge(state, unit, to))
                commands.push_back({Deed::Attack, unit.square, to, target});
        }
    };
    addAttacksOn(state.headquarters(rivalOf(unit.seat)));
    for (const Unit& other : state.units) {
        if (other.seat != unit.seat)
            addAttacksOn(other.square);
    }
}

std::vector<Command> commandsOf(const State& state)
{
    std::vector<Command> commands;
    Walker walker;
    for (const Unit& unit : state.units) {
        if (unit.seat == state.mover)
            addCommandsOf(state, unit, walker, commands);
    }
    for (const int site : sitesOf(state, state.mover)) {
        for (const int index : state.force(state.mover).builds) {
            const Troop& troop = state.definition->army.troops[index];
            if (state.ordersLeft > 0 && troop.cost <= state.side(state.mover).ore)
                commands.push_back({.deed = Deed::Build, .to = site, .troop = &troop});
        }
    }
    commands.emplace_back();
    return commands;
}

bool mayStillAttack(const State& state, const Unit& unit)
{
    const auto inRange = [&](const Unit& other) {
        return other.seat != unit.seat && canHit(state, unit, unit.square, other.square);
    };
    return unit.readiness == Readiness::Moved &&
           (canHit(state, unit, unit.square, state.headquarters(rivalOf(unit.seat))) ||
            std::ranges::any_of(state.units, inRange));
}

Hindrance hindranceOf(const State& state, const Command& command)
{
    if (command.deed == Deed::End || command.deed == Deed::Resign)
        return Hindrance::None;
    if (command.deed == Deed::Build)
        return hindranceOfBuilding(state, command);
    const Unit* unit = state.unitOn(command.from);
    if (unit == nullptr || unit->seat != state.mover)
        return Hindrance::NoOwnTroop;
    if (unit->readiness == Readiness::Done)
        return Hindrance::Spent;
    if (unit->readiness == Readiness::Fresh && state.ordersLeft == 0)
        return Hindrance::NoOrders;
    if (command.deed == Deed::Move)
        return hindranceOfWalking(state, *unit, command.to);
    if (!holdsEnemy(state, command.target))
        return Hindrance::NoEnemy;
    if (!canHit(state, *unit, command.to, command.target))
        return Hindrance::OutOfRange;
    if (command.to == command.from)
        return Hindrance::None;
    return mayCharge(state, *unit, command.to) ? hindranceOfWalking(state, *unit, command.to) : Hindrance::NoCharge;
}

void beginTurn(State& state, EventSink* sink)
{
    const Turn turn{state, sink};
    const int seat = state.mover;
    state.round += seat == state.first ? 1 : 0;
    state.stage = State::Stage::Acting;
    state.ordersLeft = state.settings().ordersPerTurn;
    if (state.round > 1)
        turn.gain(EventType::Income, seat, state.incomeOf(seat));
    for (Unit& unit : state.units) {
        const int mended = unit.seat == seat ? std::min(state.traits(seat).mending, unit.troop->hp - unit.hp) : 0;
        unit.hp += mended;
        if (mended > 0)
            turn.note(EventType::Mend, unit.square, turn.actorOn(unit.square), mended, unit.hp);
    }
}

void carryOut(State& state, const Command& command, EventSink* sink)
{
    const Turn turn{state, sink};
    switch (command.deed) {
    case Deed::Move:
    case Deed::Attack: turn.command(command); break;
    case Deed::Build: turn.build(*command.troop, command.to); break;
    case Deed::End: break;
    case Deed::Resign:
        turn.record({.type = EventType::Resign, .subject = actorOf(state.mover)});
        turn.win(rivalOf(state.mover));
        break;
    }
    const auto attacks = [&](const Unit& unit) { return mayStillAttack(state, unit); };
    if (!state.outcome.over() &&
        (command.deed == Deed::End || (state.ordersLeft == 0 && std::ranges::none_of(state.units, attacks))))
        turn.end();
}

} // namespace hexwright::frontline
