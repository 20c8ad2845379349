#include "rules/frontline/battle/plan.h"

#include "base/whole_root.h"

namespace hexwright::frontline::battle {
namespace {

/// An enemy counts in full for a place so near, and not at all beyond twice that.
constexpr int nearPlace = 8 * Ways::plainStep;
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
    return blow * (100 + 12 * (reachOf(troop) - 1)) / troop.stats.reload;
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
    int strength = 0;
    int goal = none; ///< that the plan gives it
};

struct Place {
    int square = 0;
    Way way;
    int worth = 0;
    bool isOwn = false;
    int threat = 0;
    int sent = 0; ///< the strength that goes there
};

class Planner {
public:
    Planner(const BattleState& state, int seat, const Doctrine& doctrine, Random& random)
        : m_state(state), m_field(*state.field), m_seat(seat), m_doctrine(doctrine), m_random(random)
    {
        for (const Unit& unit : state.side(rivalOf(seat)).units) {
            if (!unit.isHeadquarters() && !state.isFleeing(unit))
                m_enemies.push_back({&unit, strengthOf(state, unit, doctrine)});
        }
        for (const Unit& unit : state.side(seat).units | std::views::drop(1))
            m_own.push_back({&unit, strengthOf(state, unit, doctrine), needsRest(unit) ? m_field.homeOf(seat) : none});
        surveyPlaces();
    }

    std::vector<Action> plan()
    {
        while (sendBestSquad()) {
        }
        for (Fighter& fighter : m_own) {
            if (fighter.goal == none)
                fighter.goal = postFor(*fighter.unit);
        }
        if (m_doctrine.gathers) {
            for (const Place& place : m_places)
                gatherBefore(place);
        }
        return clicks();
    }

private:
    [[nodiscard]] bool needsRest(const Unit& unit) const
    {
        const std::int64_t health = std::int64_t{100} * unit.hp / unit.fullHp;
        return unit.order.retreats ? health < 85 : health < m_doctrine.retreatBelow;
    }

    void addPlace(int square, int worth, bool isOwn, int garrison = 0)
    {
        Place place{square, m_field.ways.to(square), worth, isOwn};
        std::int64_t threat = garrison;
        for (const Fighter& enemy : m_enemies)
            threat += std::int64_t{enemy.strength} *
                      std::clamp(2 * nearPlace - place.way[enemy.unit->square], 0, nearPlace) / nearPlace;
        place.threat = static_cast<int>(threat);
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

    /// In tenths of a second. One that is already on its way counts as nearer, so that plans last.
    [[nodiscard]] static int timeTo(const Unit& unit, const Place& place)
    {
        const int time = place.way[unit.square] * 100 / unit.speed;
        return unit.order.goal == place.square ? time * 2 / 3 : time;
    }

    /// The nearest free troops that are enough for the place, and how good a use of them that is. 0 if they are too
    /// few.
    std::int64_t weighSquad(const Place& place, std::vector<Fighter*>& squad)
    {
        squad.clear();
        if (place.sent > 0 || (place.isOwn && place.threat <= 0))
            return 0;
        for (Fighter& fighter : m_own) {
            if (fighter.goal == none && place.way[fighter.unit->square] != Ways::noWay)
                squad.push_back(&fighter);
        }
        std::ranges::sort(squad, {},
                          [&](const Fighter* fighter) { return std::pair(timeTo(*fighter->unit, place), fighter); });
        const std::int64_t wanted = std::int64_t{place.threat} * m_doctrine.odds / 100;
        std::int64_t strength = 0;
        std::size_t size = 0;
        while (size < squad.size() && (size == 0 || strength < wanted))
            strength += squad[size++]->strength;
        squad.resize(size);
        // It keeps what it has at worse odds than it asks for an attack, and its headquarters at any.
        const bool isThere = size > 0 && (place.isOwn || squad.front()->unit->order.goal == place.square);
        if (size == 0 || (strength < (isThere ? wanted * 2 / 3 : wanted) && place.square != m_field.homeOf(m_seat)))
            return 0;
        constexpr int patience = 150;
        const int time = timeTo(*squad.back()->unit, place);
        return 1 + std::int64_t{10'000} * place.worth / (time + patience) / static_cast<std::int64_t>(size + 2);
    }

    bool sendBestSquad()
    {
        Place* best = nullptr;
        std::int64_t bestScore = 0;
        for (Place& place : m_places) {
            if (const std::int64_t score = weighSquad(place, m_squad); score > bestScore) {
                bestScore = score;
                best = &place;
                std::swap(m_squad, m_bestSquad);
            }
        }
        if (best == nullptr)
            return false;
        for (Fighter* fighter : m_bestSquad) {
            fighter->goal = best->square;
            best->sent += std::max(fighter->strength, 1);
        }
        return true;
    }

    /// One that is not needed anywhere joins a fight, or guards the mine that is most worth it.
    [[nodiscard]] int postFor(const Unit& unit) const
    {
        const Way fromEnemy = m_field.ways.to(m_field.homeOf(rivalOf(m_seat)));
        int best = unit.order.goal;
        std::int64_t bestScore = 0;
        for (const Place& place : m_places) {
            const bool isHome = place.square == m_field.homeOf(m_seat);
            if ((place.sent == 0 && (!place.isOwn || place.threat > 0 || isHome)) ||
                place.way[unit.square] == Ways::noWay)
                continue;
            const std::int64_t score = std::int64_t{10'000'000} * place.worth * (place.threat > 0 ? 2 : 1) /
                                       (timeTo(unit, place) + 150) /
                                       (fromEnemy[place.square] % Ways::noWay + 2 * nearPlace);
            if (score > bestScore) {
                bestScore = score;
                best = place.square;
            }
        }
        return best;
    }

    void gatherBefore(const Place& place)
    {
        constexpr int lastHalt = nearPlace + 2 * Ways::plainStep;
        constexpr int firstHalt = lastHalt + 5 * Ways::plainStep;
        std::int64_t near = 0;
        for (const Fighter& fighter : m_own)
            near += fighter.goal == place.square && place.way[fighter.unit->square] <= firstHalt ? fighter.strength : 0;
        if (near >= std::min(place.threat, place.sent) || place.square == m_field.homeOf(m_seat))
            return;
        for (Fighter& fighter : m_own) {
            const int left = place.way[fighter.unit->square];
            if (fighter.goal == place.square && left > lastHalt && left <= firstHalt)
                fighter.goal = fighter.unit->square;
        }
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

    /// The orders of the largest groups. All that retreat are one group, and so are all that stop.
    [[nodiscard]] std::vector<Action> clicks() const
    {
        std::map<std::pair<int, Cell>, std::vector<Action>> byClick;
        for (const Fighter& fighter : m_own) {
            if (const std::optional<Action> order = orderFor(fighter))
                byClick[order->by == order->at ? std::pair(int{order->verb}, Cell{}) : std::pair(0, order->at)]
                    .push_back(*order);
        }
        std::vector<std::tuple<int, std::uint64_t, const std::vector<Action>*>> groups;
        groups.reserve(byClick.size());
        for (const auto& [click, orders] : byClick) {
            const int urgency = commandOf(orders.front()) == Command::Retreat ? troopLimit : 0;
            groups.emplace_back(-urgency - std::ssize(orders), m_random.next(), &orders);
        }
        std::ranges::sort(groups);
        std::vector<Action> actions;
        for (const auto& group : groups | std::views::take(m_doctrine.clicks))
            std::ranges::copy(*std::get<2>(group), std::back_inserter(actions));
        if (std::ssize(groups) < m_doctrine.clicks)
            addRally(actions);
        return actions;
    }

    /// Where its newest troop would be posted.
    void addRally(std::vector<Action>& actions) const
    {
        if (m_own.empty())
            return;
        Unit recruit = m_state.side(m_seat).headquarters();
        recruit.square = m_own.back().unit->square;
        if (const int post = postFor(recruit); post != recruit.order.goal && post != m_field.homeOf(rivalOf(m_seat)))
            actions.push_back(orderOf(Command::Rally, m_seat, m_field.cellOf(post)));
    }

    const BattleState& m_state;
    const Battlefield& m_field;
    int m_seat;
    const Doctrine& m_doctrine;
    Random& m_random;
    std::vector<Fighter> m_own;
    std::vector<Fighter> m_enemies;
    std::vector<Place> m_places;
    std::vector<Fighter*> m_squad;
    std::vector<Fighter*> m_bestSquad;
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
    const auto canPay = [&](int troop) { return troops[troop].cost <= side.ore; };
    for (int ore = side.ore; side.troopCount() + std::ssize(actions) < state.field->battle.mostTroops &&
                             std::ranges::any_of(builds, canPay);) {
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
    const auto standingOf = [&](int of) {
        const Side& side = state.side(of);
        std::int64_t worth = std::int64_t{10} * std::min(side.ore, state.incomeOf(of));
        for (const Unit& unit : side.units | std::views::drop(1))
            worth += unit.troop->cost * (4 + std::int64_t{6} * unit.hp / unit.fullHp);
        // An army that is larger by one payment of ore should come to hold a sixth of the mines more.
        const std::int64_t promise =
            worth * std::ssize(state.field->ground.ore) * ahead / 60 /
            std::max(state.field->settings.baseIncome +
                         state.field->settings.oreIncome * static_cast<int>(std::ssize(state.field->ground.ore)) / 2,
                     1);
        const Unit& home = side.headquarters();
        return side.morale + std::int64_t{side.oreTiles} * ahead / 2 + promise +
               std::int64_t{state.field->battle.morale} * home.hp / home.fullHp / 3;
    };
    return static_cast<int>(
        std::clamp<std::int64_t>(standingOf(seat) - standingOf(rivalOf(seat)), -limits::number, limits::number));
}

} // namespace hexwright::frontline::battle
