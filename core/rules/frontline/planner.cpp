#include "rules/frontline/planner.h"

#include "base/whole_root.h"

namespace hexwright::frontline {
namespace {

constexpr std::int64_t decisive = 1000 * Planner::standard;
constexpr int threatBits = 64;

constexpr std::int64_t shareOfTroop(int percent)
{
    return Planner::standard * percent / 100;
}

/// The root of damage times health, as in any fight of many, with more for reach.
std::int64_t strengthOf(const Troop& troop)
{
    const TroopStats& stats = troop.stats;
    const std::int64_t blow = std::max(stats.attack, 1) * (troop.prey == none ? 10 : 13);
    const std::int64_t health = std::int64_t{troop.hp} * (10 + std::min(3 * troop.armour, 30));
    const int reach = 70 + 16 * troop.range + 20 * std::max(troop.charge(), 1);
    return static_cast<std::int64_t>(wholeRoot(blow * health)) * reach;
}

} // namespace

Planner::Planner(const State& state, const Temperament& temperament)
    : m_army(&state.definition->army), m_temperament(temperament)
{
    std::int64_t strengths = 0;
    std::int64_t costs = 0;
    for (const Troop& troop : m_army->troops) {
        strengths += m_worths.emplace_back(strengthOf(troop));
        costs += troop.cost;
    }
    const std::int64_t kinds = std::ssize(m_worths);
    for (std::int64_t& worth : m_worths)
        worth = std::max<std::int64_t>(worth * standard * kinds / strengths, 1);
    m_meanCost = std::max<std::int64_t>(costs / std::max<std::int64_t>(kinds, 1), 1);
    for (const int seat : {1, 2})
        m_toEnemy.at(sideOf(seat)) = state.ground().walksTo(std::array{state.headquarters(rivalOf(seat))});
}

std::int64_t Planner::worthOf(const Troop& troop) const
{
    return m_worths[&troop - m_army->troops.data()];
}

/// A wounded troop strikes as hard as a whole one, so much of its worth goes only with its last health.
std::int64_t Planner::lossOf(const Troop& troop, int hp, int damage) const
{
    constexpr int inHealth = 65;
    const std::int64_t worth = worthOf(troop);
    return (worth * inHealth * std::min(damage, hp) / troop.hp + (damage >= hp ? worth * (100 - inHealth) : 0)) / 100;
}

/// Each point counts for more as fewer are left.
std::int64_t Planner::siegeOf(const State& state, int seat, int damage) const
{
    const int hp = state.side(seat).hp;
    return damage >= hp ? decisive
                        : shareOfTroop(m_temperament.siege) * damage * 2 / (state.settings().headquartersHp + 2 * hp);
}

void Planner::markThreatOf(const State& state, const Unit& foe, std::uint64_t bit)
{
    const Ground& ground = state.ground();
    const int range = foe.troop->range;
    for (const int stand : m_walker.reach(state, foe)) {
        if (!mayCharge(state, foe, stand))
            continue;
        const Cell cell = ground[stand].cell;
        for (int r = std::max(cell.r - range, ground.box.min.r); r <= std::min(cell.r + range, ground.box.max.r); ++r) {
            const int across = range - std::abs(r - cell.r);
            const int last = ground.indexOf({std::min(cell.q + across, ground.box.max.q), r});
            for (int square = ground.indexOf({std::max(cell.q - across, ground.box.min.q), r}); square <= last;
                 ++square)
                m_threats[square] |= bit;
        }
    }
}

void Planner::survey(const State& state)
{
    const Ground& ground = state.ground();
    const int seat = state.mover;
    m_foes.clear();
    m_raiders.clear();
    m_threats.assign(ground.squares.size(), 0);
    for (const Unit& unit : state.units) {
        if (unit.seat == seat)
            continue;
        markThreatOf(state, unit, std::uint64_t{1} << (m_foes.size() % threatBits));
        m_foes.push_back(&unit);
        if (ground.distance(unit.square, state.headquarters(seat)) <= unit.troop->range + 1)
            m_raiders.push_back(&unit);
    }
    OreWays& ways = m_toOre.at(sideOf(seat));
    if (ways.walks.empty() || ways.owners != state.oreOwners) {
        std::vector<int> wanted;
        std::ranges::copy_if(ground.ore, std::back_inserter(wanted),
                             [&](int square) { return m_temperament.ore > 0 && state.holderOf(square) != seat; });
        ways = {state.oreOwners, ground.walksTo(wanted)};
    }
}

int Planner::walkToWork(const State& state, const Troop& troop, int square) const
{
    constexpr int oreFirst = 3;
    const Ground& ground = state.ground();
    const int side = sideOf(state.mover);
    const bool besieges = troop.stats.siege > 100;
    int walk = std::min(m_toOre.at(side).walks[square] + (besieges ? oreFirst : 0),
                        std::max(m_toEnemy.at(side)[square] - troop.range, 0) + (besieges ? 0 : oreFirst));
    for (const Unit* raider : m_raiders)
        walk = std::min(walk, std::max(ground.distance(square, raider->square) - troop.range, 0));
    return std::min(walk, ground.size());
}

std::int64_t Planner::placeOf(const State& state, const Troop& troop, int hp, int square, const Unit* slain) const
{
    const int seat = state.mover;
    const std::uint64_t threats = m_threats[square];
    int damage = 0;
    int hardest = 0;
    for (std::size_t index = 0; threats != 0 && index < m_foes.size(); ++index) {
        if (((threats >> (index % threatBits)) & 1U) == 0 || m_foes[index] == slain)
            continue;
        const int flanking = damage > 0 ? state.traits(rivalOf(seat)).flanking : 0;
        const int blow = m_army->damage(*m_foes[index]->troop, troop, flanking - coverOn(state, seat, square));
        damage += blow;
        hardest = std::max(hardest, blow);
    }
    // The enemy has few orders, and other uses for them.
    const std::int64_t danger = lossOf(troop, hp, hardest) + lossOf(troop, hp, std::min(damage, 3 * hardest));
    std::int64_t place =
        -danger * m_temperament.caution / 200 - shareOfTroop(m_temperament.advance) * walkToWork(state, troop, square);
    const auto inRange = [&](const Unit* foe) {
        return foe != slain && state.ground().distance(square, foe->square) <= troop.range;
    };
    if (troop.stats.setsUp && std::ranges::any_of(m_foes, inRange))
        place += worthOf(troop) / 5;
    if (const int holder = state.holderOf(square); holder != none) {
        const std::int64_t ore = shareOfTroop(m_temperament.ore);
        place += (holder == seat ? 0 : ore) + (holder == rivalOf(seat) ? ore / 2 : 0) + (damage > 0 ? ore / 2 : 0);
    }
    return place;
}

std::int64_t Planner::gainOf(const State& state, const Unit& unit, const Command& command) const
{
    if (command.deed == Deed::Move)
        return placeOf(state, *unit.troop, unit.hp, command.to, nullptr);
    const Clash clash = clashOf(state, unit, command.to, command.target);
    const Unit* victim = state.unitOn(command.target);
    std::int64_t gain = 0;
    if (victim == nullptr) {
        gain = siegeOf(state, rivalOf(unit.seat), clash.dealt);
    } else {
        gain = lossOf(*victim->troop, victim->hp, clash.dealt);
        // One that holds ore or besieges is in the way of more than troops.
        const bool raids = std::ranges::count(m_raiders, victim) > 0;
        gain += raids || state.holderOf(command.target) != none ? gain / 3 : 0;
    }
    gain -= lossOf(*unit.troop, unit.hp, clash.taken);
    return gain +
           placeOf(state, *unit.troop, std::max(unit.hp - clash.taken, 1), command.to, clash.kills ? victim : nullptr);
}

/// Its worth against the foes that are there, and beside the mover's own troops.
std::int64_t Planner::useOf(const State& state, const Troop& troop) const
{
    constexpr int prior = 2;
    int edge = 0;
    int alike = 0;
    for (const Unit& unit : state.units) {
        if (unit.seat == state.mover)
            alike += unit.troop == &troop ? 1 : 0;
        else
            edge += (troop.beats(*unit.troop) ? 1 : 0) - (unit.troop->beats(troop) ? 1 : 0);
    }
    const int bonus = std::min(m_army->counterBonus, 150) * m_temperament.matching / 100;
    const auto foes = static_cast<int>(m_foes.size());
    const int siege = std::min(troop.stats.siege - 100, 100) / (prior + foes);
    return worthOf(troop) * std::max(100 + bonus * edge / (2 * (prior + foes)) - 12 * alike + siege, 20) / 100;
}

void Planner::addBuilding(const State& state, Random& random)
{
    const int ore = state.side(state.mover).ore;
    const int soon = ore + (m_raiders.empty() ? state.incomeOf(state.mover) : 0);
    // Building takes an order too, and the richer a side is, the more that counts.
    const std::int64_t overhead = (m_meanCost + ore) / 4 + 1;
    BestOf<const Troop*, std::int64_t> wanted(random);
    for (const int index : state.force(state.mover).builds) {
        const Troop& troop = m_army->troops[index];
        if (troop.cost <= soon) {
            const int liking = 100 + random.below(m_temperament.taste + 1) - (troop.cost > ore ? 10 : 0);
            wanted.offer(&troop, useOf(state, troop) * liking * m_meanCost / (troop.cost + overhead));
        }
    }
    const Troop* troop = wanted.item().value_or(nullptr);
    if (troop == nullptr || troop->cost > ore)
        return;
    const std::vector<int> sites = sitesOf(state, state.mover);
    int farthest = 0;
    for (const int site : sites)
        farthest = std::max(farthest, walkToWork(state, *troop, site));
    const std::int64_t gain =
        worthOf(*troop) * m_temperament.building / 100 + shareOfTroop(m_temperament.advance) * farthest;
    for (const int site : sites)
        m_scored.push_back({{.deed = Deed::Build, .to = site, .troop = troop},
                            gain + placeOf(state, *troop, troop->hp, site, nullptr)});
}

std::vector<Planner::Scored>& Planner::scored(const State& state, Random& random)
{
    survey(state);
    m_scored.clear();
    for (const Unit& unit : state.units) {
        if (unit.seat != state.mover || random.below(100) < m_temperament.overlooking)
            continue;
        m_commands.clear();
        addCommandsOf(state, unit, m_walker, m_commands);
        const std::int64_t now = m_commands.empty() ? 0 : placeOf(state, *unit.troop, unit.hp, unit.square, nullptr);
        for (const Command& command : m_commands)
            m_scored.push_back({command, gainOf(state, unit, command) - now});
    }
    if (state.ordersLeft > 0)
        addBuilding(state, random);
    const auto whim = static_cast<int>(shareOfTroop(m_temperament.whim));
    for (Scored& each : m_scored)
        each.score += random.below(whim + 1) - whim * 3 / 4;
    m_scored.emplace_back();
    return m_scored;
}

Command Planner::best(const State& state, Random& random)
{
    return std::ranges::max(scored(state, random), {}, &Scored::score).command;
}

std::int64_t Planner::leadOf(const State& state, int seat) const
{
    if (state.outcome.over())
        return (state.outcome.wonBy(seat) ? 1 : -1) * (30 * standard - state.round * standard / 100);
    std::int64_t lead = 0;
    for (const Unit& unit : state.units) {
        const std::int64_t left = lossOf(*unit.troop, unit.hp, unit.hp);
        lead += unit.seat == seat ? left : -left;
    }
    const int roundsLeft = state.settings().roundLimit - state.round;
    const int full = state.settings().headquartersHp;
    for (const int each : {1, 2}) {
        const Side& side = state.side(each);
        const std::int64_t ore = std::min<std::int64_t>(side.ore, 4 * m_meanCost) * standard * 3 / 4 / m_meanCost;
        const std::int64_t health = shareOfTroop(m_temperament.siege) * (roundsLeft < 3 ? 3 : 1) *
                                    static_cast<std::int64_t>(wholeRoot(std::int64_t{10'000} * side.hp / full)) / 100;
        lead += (each == seat ? 1 : -1) * (ore + health + side.held * shareOfTroop(m_temperament.ore));
    }
    return lead;
}

} // namespace hexwright::frontline
