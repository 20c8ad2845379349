#include "rules/frontline/battle/plan.h"

#include "base/whole_root.h"

namespace hexwright::frontline::battle {
namespace {

/// An enemy counts in full for a place so near, and not at all beyond twice that.
constexpr int nearPlace = 7 * Ways::plainStep;
/// A plan weighs so many places, however many mines there are.
constexpr std::size_t mostPlaces = 12;

int likingOf(const Doctrine& doctrine, int thing, int spread)
{
    return Random(deriveSeed(doctrine.taste, thing)).between(100 - spread, 100 + spread);
}

/// The mean of measure(troop) over an army, in hundredths. One of each troop that it can build counts too.
template <typename Measure>
std::int64_t meanOverArmy(const BattleState& state, int seat, Measure measure)
{
    std::int64_t sum = 0;
    for (const Unit& unit : state.side(seat).units | std::views::drop(1))
        sum += measure(*unit.troop);
    for (const int troop : state.forceOf(seat).builds | std::views::take(mostPlaces))
        sum += measure(state.field->army.troops[troop]);
    const std::size_t count =
        state.side(seat).units.size() - 1 + std::min(state.forceOf(seat).builds.size(), mostPlaces);
    return count == 0 ? 100 : 100 * sum / static_cast<std::int64_t>(count);
}

/// Damage in 10 seconds against the other army, in hundredths. Those that shoot fight from the second rank too.
std::int64_t firepowerOf(const BattleState& state, int seat, const Troop& troop, const Doctrine& doctrine)
{
    const std::int64_t blow = !doctrine.heedsCounters ? std::int64_t{100} * troop.stats.attack
                                                      : meanOverArmy(state, rivalOf(seat), [&](const Troop& other) {
                                                            return state.field->army.damage(troop, other);
                                                        });
    return blow * (100 + 32 * (reachOf(troop) - 1)) / troop.stats.reload;
}

/// By Lanchester's square law, these add up.
int strengthOf(const BattleState& state, const Unit& unit, const Doctrine& doctrine)
{
    constexpr int mostHealth = 10'000;
    return static_cast<int>(
        wholeRoot(std::min(unit.hp, mostHealth) * firepowerOf(state, unit.seat, *unit.troop, doctrine)));
}

struct Fighter {
    const Unit* unit = nullptr;
    std::int64_t strength = 0;
    int goal = none; ///< that the plan gives it
};

/// A mine or a headquarters.
struct Place {
    int square = 0;
    Way way;
    int worth = 0;
    bool isOwn = false;
    std::int64_t threat = 0;
    std::int64_t sent = 0; ///< the strength that goes there
};

std::int64_t strengthNear(std::span<const Fighter> fighters, Cell cell, int radius)
{
    std::int64_t sum = 0;
    for (const Fighter& fighter : fighters)
        sum += isWithin(fighter.unit->cell, cell, radius) ? fighter.strength : 0;
    return sum;
}

/// The hurt go home, those that fight stay, a few go for mines that are weakly held, and the rest keep together.
class Planner {
public:
    Planner(const BattleState& state, int seat, const Doctrine& doctrine, Random& random)
        : m_state(state), m_field(*state.field), m_seat(seat), m_home(m_field.homeOf(seat)), m_doctrine(doctrine),
          m_random(random)
    {
        for (const Unit& unit : state.side(rivalOf(seat)).units | std::views::drop(1))
            m_enemies.push_back({&unit, strengthOf(state, unit, doctrine) / (state.isFleeing(unit) ? 2 : 1)});
        for (const Unit& unit : state.side(seat).units | std::views::drop(1))
            m_own.push_back({&unit, strengthOf(state, unit, doctrine), needsRest(unit) ? m_home : none});
        surveyPlaces();
    }

    std::vector<Action> plan()
    {
        keepFighting();
        std::int64_t spare = 0;
        for (const Fighter& fighter : m_own)
            spare += fighter.strength * m_doctrine.raiders / 100;
        while (sendRaid(spare)) {
        }
        leadMainBody();
        return clicks();
    }

private:
    [[nodiscard]] bool needsRest(const Unit& unit) const
    {
        const std::int64_t health = std::int64_t{100} * unit.hp / unit.fullHp;
        return unit.order.retreats ? health < 80 : health < m_doctrine.retreatBelow;
    }

    /// In per cent.
    [[nodiscard]] static int nearnessOf(const Fighter& enemy, const Place& place)
    {
        return std::clamp((2 * nearPlace - place.way[enemy.unit->square]) * 100 / nearPlace, 0, 100);
    }

    void addPlace(int square, int worth, bool isOwn, std::int64_t garrison = 0)
    {
        Place place{square, m_field.ways.to(square), worth, isOwn, garrison};
        for (const Fighter& enemy : m_enemies)
            place.threat += enemy.strength * nearnessOf(enemy, place) / 100;
        m_places.push_back(place);
    }

    void surveyPlaces()
    {
        for (int index = 0; index < std::ssize(m_field.mines); ++index) {
            const Mine& mine = m_field.mines[index];
            const int worth = mine.size() * likingOf(m_doctrine, index, m_doctrine.whim) *
                              m_random.between(100 - m_doctrine.whim / 2, 100 + m_doctrine.whim / 2) / 100;
            addPlace(mine.middle[sideOf(m_seat)], worth, m_state.holdings[index].owner == m_seat);
        }
        if (m_places.size() > mostPlaces) {
            const auto rank = [&](const Place& place) {
                int nearest = Ways::noWay;
                for (const Fighter& fighter : m_own)
                    nearest = std::min<int>(nearest, place.way[fighter.unit->square]);
                const int worth = place.isOwn && place.threat == 0 ? 0 : place.worth;
                return std::pair(-std::int64_t{1000} * worth / (nearest + nearPlace), place.square);
            };
            std::ranges::partial_sort(m_places, m_places.begin() + mostPlaces, {}, rank);
            m_places.resize(mostPlaces);
        }
        const Unit& home = m_state.side(m_seat).headquarters();
        const Unit& theirs = m_state.side(rivalOf(m_seat)).headquarters();
        // A headquarters holds off a few by itself.
        addPlace(home.square, 800, true, -strengthOf(m_state, home, m_doctrine) / 3);
        addPlace(theirs.square, 100, false, strengthOf(m_state, theirs, m_doctrine));
    }

    /// With the enemies that stand near the way there.
    [[nodiscard]] std::int64_t threatFrom(int square, const Place& place) const
    {
        const Way way = m_field.ways.to(square);
        std::int64_t threat = place.threat;
        for (const Fighter& enemy : m_enemies) {
            const int at = enemy.unit->square;
            if (way[at] + place.way[at] <= place.way[square] + 4 * Ways::plainStep && place.way[at] < place.way[square])
                threat += enemy.strength * (100 - nearnessOf(enemy, place)) / 100;
        }
        return threat;
    }

    /// In tenths of a second. One that is already on its way counts as nearer, so that plans last.
    [[nodiscard]] static int timeTo(const Unit& unit, const Place& place)
    {
        const int time = (place.way[unit.square] + 2 * nearPlace) * 100 / unit.speed;
        return 1 + (unit.order.goal == place.square ? time * 3 / 5 : time);
    }

    void send(Fighter& fighter, int goal)
    {
        fighter.goal = goal;
        if (const auto place = std::ranges::find(m_places, goal, &Place::square); place != m_places.end())
            place->sent += std::max<std::int64_t>(fighter.strength, 1);
    }

    /// Unless they are much the weaker there.
    void keepFighting()
    {
        for (Fighter& fighter : m_own) {
            const Unit& unit = *fighter.unit;
            const auto isClose = [&](const Fighter& enemy) { return isWithin(enemy.unit->cell, unit.cell, 4); };
            const auto enemy = std::ranges::find_if(m_enemies, isClose);
            if (fighter.goal != none || unit.order.retreats || enemy == m_enemies.end())
                continue;
            const Cell fight = enemy->unit->cell;
            if (2 * strengthNear(m_own, fight, guardRadius) >= strengthNear(m_enemies, fight, guardRadius))
                send(fighter, unit.order.goal);
        }
    }

    /// The nearest free troops that are enough for the place. None if that takes more than can be spared.
    [[nodiscard]] std::vector<Fighter*> raidOn(const Place& place, std::int64_t spare)
    {
        std::vector<Fighter*> raid;
        if (place.sent > 0 || (place.isOwn && place.threat <= 0) || place.threat > spare)
            return raid;
        for (Fighter& fighter : m_own) {
            if (fighter.goal == none && place.way[fighter.unit->square] != Ways::noWay)
                raid.push_back(&fighter);
        }
        if (raid.empty())
            return raid;
        std::ranges::sort(raid, {},
                          [&](const Fighter* fighter) { return std::pair(timeTo(*fighter->unit, place), fighter); });
        const std::int64_t wanted = threatFrom(raid.front()->unit->square, place) * 2;
        std::int64_t strength = 0;
        std::size_t size = 0;
        while (size < raid.size() && (size == 0 || strength < wanted))
            strength += raid[size++]->strength;
        raid.resize(strength < wanted || strength > spare ? 0 : size);
        return raid;
    }

    bool sendRaid(std::int64_t& spare)
    {
        std::vector<Fighter*> best;
        std::int64_t bestScore = -1;
        int goal = none;
        for (const Place& place : m_places) {
            std::vector<Fighter*> raid = raidOn(place, spare);
            if (raid.empty())
                continue;
            const std::int64_t score =
                std::int64_t{10'000} * place.worth / timeTo(*raid.back()->unit, place) / (std::ssize(raid) + 3);
            if (score > bestScore) {
                bestScore = score;
                best = std::move(raid);
                goal = place.square;
            }
        }
        for (Fighter* fighter : best) {
            send(*fighter, goal);
            spare -= fighter->strength;
        }
        return !best.empty();
    }

    /// The best place that it is strong enough to take or to relieve, or else the safe one to wait at.
    [[nodiscard]] int goalOfBody(const Unit& heart, std::int64_t strength) const
    {
        const bool isLosing = m_state.forecast().second != m_seat;
        const bool isFull = m_state.side(m_seat).troopCount() >= m_field.battle.mostTroops;
        const int odds = m_doctrine.odds * (isLosing ? 80 : 100) / 100;
        int best = m_home;
        std::int64_t bestScore = 0;
        for (const Place& place : m_places) {
            const std::int64_t threat = threatFrom(heart.square, place);
            const bool isThere = place.isOwn || heart.order.goal == place.square;
            const bool dares = 100 * (strength + place.sent) >= threat * odds * (isThere ? 50 : 100) / 100;
            if (place.way[heart.square] == Ways::noWay || !(dares || (isFull && isLosing) || place.square == m_home))
                continue;
            const bool isSettled = place.isOwn ? place.threat <= 0 : place.sent > 2 * place.threat;
            const int worth = place.square == m_home && isSettled ? 0 : place.worth;
            const std::int64_t score = std::int64_t{10'000} * worth * (isSettled ? 1 : 5) / timeTo(heart, place);
            if (score > bestScore) {
                bestScore = score;
                best = place.square;
            }
        }
        return best;
    }

    void leadMainBody()
    {
        std::vector<Fighter> body;
        std::ranges::copy_if(m_own, std::back_inserter(body),
                             [](const Fighter& fighter) { return fighter.goal == none; });
        if (body.empty())
            return;
        const auto crowdRound = [&](const Fighter& fighter) {
            return strengthNear(body, fighter.unit->cell, sightRadius);
        };
        const Unit& heart = *std::ranges::max(body, {}, crowdRound).unit;
        m_rally = goalOfBody(heart, strengthNear(body, heart.cell, 2 * guardRadius));
        for (Fighter& fighter : m_own)
            fighter.goal = fighter.goal == none ? m_rally : fighter.goal;
    }

    [[nodiscard]] std::optional<Action> orderFor(const Fighter& fighter) const
    {
        const Unit& unit = *fighter.unit;
        if (needsRest(unit))
            return unit.order.retreats ? std::nullopt : std::optional(orderOf(Command::Retreat, m_seat, unit.cell));
        if (fighter.goal == unit.order.goal && !unit.order.retreats)
            return std::nullopt;
        return orderOf(Command::Move, m_seat, unit.cell, m_field.cellOf(fighter.goal));
    }

    /// The orders of the largest groups. All that retreat are one group.
    [[nodiscard]] std::vector<Action> clicks() const
    {
        std::map<int, std::vector<Action>> byClick;
        for (const Fighter& fighter : m_own) {
            if (const std::optional<Action> order = orderFor(fighter))
                byClick[commandOf(*order) == Command::Retreat ? none : fighter.goal].push_back(*order);
        }
        std::vector<std::tuple<int, std::uint64_t, const std::vector<Action>*>> groups;
        groups.reserve(byClick.size());
        for (const auto& [click, orders] : byClick) {
            const int urgency = click == none ? troopLimit : 0;
            groups.emplace_back(-urgency - std::ssize(orders), m_random.next(), &orders);
        }
        std::ranges::sort(groups);
        std::vector<Action> actions;
        for (const auto& group : groups | std::views::take(m_doctrine.clicks))
            std::ranges::copy(*std::get<2>(group), std::back_inserter(actions));
        if (std::ssize(groups) < m_doctrine.clicks && m_rally != none && m_rally != m_field.homeOf(rivalOf(m_seat)) &&
            m_rally != m_state.side(m_seat).headquarters().order.goal)
            actions.push_back(orderOf(Command::Rally, m_seat, m_field.cellOf(m_rally)));
        return actions;
    }

    const BattleState& m_state;
    const Battlefield& m_field;
    int m_seat;
    int m_home;
    const Doctrine& m_doctrine;
    Random& m_random;
    std::vector<Fighter> m_own;
    std::vector<Fighter> m_enemies;
    std::vector<Place> m_places;
    int m_rally = none; ///< where the main body goes
};

/// Its strength for its price, against the army that the enemy has.
std::int64_t bargainOf(const BattleState& state, int seat, const Troop& troop, const Doctrine& doctrine)
{
    const Army& army = state.field->army;
    std::int64_t health = std::int64_t{100} * std::min(troop.hp, 10'000);
    if (doctrine.heedsCounters) {
        health =
            health * meanOverArmy(state, rivalOf(seat), [](const Troop& other) { return other.stats.attack; }) /
            std::max<std::int64_t>(
                meanOverArmy(state, rivalOf(seat), [&](const Troop& other) { return army.damage(other, troop); }), 1);
    }
    return wholeRoot(health * firepowerOf(state, seat, troop, doctrine)) * (300 + troop.speed) /
           std::max(troop.cost, 1) * likingOf(doctrine, -2 - troop.card, doctrine.whim / 2) / 100;
}

} // namespace

std::vector<Action> planMoves(const BattleState& state, int seat, const Doctrine& doctrine, Random& random)
{
    return Planner(state, seat, doctrine, random).plan();
}

std::vector<Action> planBuilding(const BattleState& state, int seat, const Doctrine& doctrine, Random& random)
{
    const Side& side = state.side(seat);
    const std::vector<Troop>& troops = state.field->army.troops;
    const int withinReach = side.ore + 2 * state.incomeOf(seat);
    const std::vector<int>& builds = state.forceOf(seat).builds;
    std::vector<Action> actions;
    if (std::ranges::none_of(builds, [&](int troop) { return troops[troop].cost <= side.ore; }))
        return actions;
    int ore = side.ore;
    while (side.troopCount() + std::ssize(actions) < state.field->battle.mostTroops) {
        BestOf<const Troop*, std::int64_t> best(random);
        for (const int index : builds) {
            const Troop& troop = troops[index];
            // An army of one kind is easily countered.
            const auto alike = std::ranges::count(side.units, &troop, &Unit::troop) +
                               std::ranges::count(actions, troop.card, &Action::card);
            const auto all = std::ssize(side.units) + std::ssize(actions) + 3;
            if (troop.cost <= withinReach)
                best.offer(&troop, bargainOf(state, seat, troop, doctrine) * (3 * all - 2 * alike) / all);
        }
        const Troop* const wanted = best.item().value_or(nullptr);
        if (wanted == nullptr || wanted->cost > ore)
            break;
        ore -= wanted->cost;
        actions.push_back(buildOrderOf(seat, wanted->card));
    }
    return actions;
}

int leadOf(const BattleState& state, int seat)
{
    const int ahead = std::clamp(state.forecast().first - state.second, 0, 90);
    const Settings& settings = state.field->settings;
    const auto tiles = static_cast<int>(state.field->ground.ore.size());
    const int payment = std::max(settings.baseIncome + settings.oreIncome * tiles / 2, 1);
    const auto standingOf = [&](int of) {
        const Side& side = state.side(of);
        std::int64_t worth = std::int64_t{10} * std::min(side.ore, state.incomeOf(of)); // in tenths of ore
        for (const Unit& unit : side.units | std::views::drop(1))
            worth += unit.troop->cost * (4 + std::int64_t{6} * unit.hp / unit.fullHp);
        // An army that is larger by one payment of ore should come to hold a sixth of the mines more.
        const std::int64_t promise = worth * tiles * ahead / 60 / payment;
        const Unit& home = side.headquarters();
        return side.morale + std::int64_t{side.oreTiles} * ahead / 2 + promise +
               std::int64_t{state.field->battle.morale} * home.hp / home.fullHp / 3;
    };
    return static_cast<int>(
        std::clamp<std::int64_t>(standingOf(seat) - standingOf(rivalOf(seat)), -limits::number, limits::number));
}

} // namespace hexwright::frontline::battle
