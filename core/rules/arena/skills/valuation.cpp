#include "rules/arena/skills/valuation.h"

#include "rules/arena/sets.h"

namespace hexwright::arena::skills {
namespace {

constexpr int longestPatience = 40;
constexpr int shareOfNewcomers = 25;
/// Of those to spare. No game sees more of them lost.
constexpr int livesThatCount = 4;

bool hasLifeToSpare(const State& state, int seat)
{
    const Recovery recovery = state.settings().recovery;
    if (recovery == Recovery::Respawn)
        return state.seats[seat].lives > 1;
    return recovery == Recovery::Ally && std::ranges::any_of(state.seatOrder, [&](int mate) {
               return mate != seat && !state.enemies(seat, mate) && state.heroOf(mate) != nullptr &&
                      state.heroOf(mate)->able();
           });
}

} // namespace

Side Valuation::sideOf(const State& state, int seat) const
{
    if (seat == wildSeat)
        return Side::Wild;
    return areRivals(state, seat, m_seat) ? Side::Rival : Side::Ours;
}

int Valuation::shareOf(Side side) const
{
    switch (side) {
    case Side::Ours: return 100;
    case Side::Rival: return m_rivals > 1 ? m_weights.oneOfRivals : m_weights.rival;
    case Side::Wild: break;
    }
    return m_weights.wild;
}

void Valuation::takeStock(const State& state, int boredom)
{
    struct Sums {
        Health hits = 0;
        Health armour = 0;
        std::int64_t units = 0;
    };
    // Two usual units more, for those that are yet to come.
    std::array<Sums, 2> sums;
    sums.fill({2 * m_knacks.usualHit, 0, 2});
    for (const Unit& unit : state.units) {
        if (!unit.able() || !unit.profile.attack.exists())
            continue;
        const int weight = unit.hero ? 4 : (unit.seat == wildSeat ? 1 : 2);
        Sums& facing = sums[sideOf(state, unit.seat) == Side::Ours ? 1 : 0];
        facing.hits +=
            weight * (tamed(unit.profile.attack.minDamage) + tamed(unit.profile.attack.maxDamage)) * wholeHp / 2;
        facing.armour += weight * tamed(unit.profile.armour) * wholeHp;
        facing.units += weight;
    }
    for (std::size_t side = 0; side < sums.size(); ++side)
        m_opposition[side] = {std::max(sums[side].hits / sums[side].units, wholeHp),
                              sums[side].armour / sums[side].units};

    std::array<Points, limits::seats + 1> material{}; // by a team's first seat
    const auto firstSeatOf = [&](int seat) { return std::countr_one(state.seats[seat].enemySeats | 1U); };
    for (const int index : state.playerUnits) {
        const Unit& unit = state.units[index];
        if (state.seats[unit.seat].start != none)
            material[firstSeatOf(unit.seat)] += fighterOf(state, unit).worth;
    }
    std::uint32_t rivals = 0;
    for (const int seat : state.seatOrder) {
        if (!state.seats[seat].out && sideOf(state, seat) == Side::Rival)
            rivals |= 1U << firstSeatOf(seat);
    }
    m_rivals = std::popcount(rivals);
    const Points ours = std::exchange(material[firstSeatOf(m_seat)], 0);
    const Points theirs = std::ranges::max(material);
    m_lead = m_rivals == 0 ? 0 : static_cast<int>((ours - theirs) * 100 / std::max<Points>(ours + theirs, 1));
    m_game = std::min(
        percent(std::max({ours, theirs, ofFresh(state, state.seats[m_seat].heroCard, m_seat, true), 8 * blow()}),
                m_weights.game),
        Points{1} << 40);
    const int elapsed = std::min(state.round * 100 / std::min(state.settings().roundLimit, longestPatience), 200);
    m_boredom = boredom;
    m_lateness = elapsed * elapsed / 100;
}

void Valuation::setRadRate(Points each, int useful)
{
    m_perRad = std::min(each, Points{1} << 41);
    m_usefulRad = useful;
}

void Valuation::raiseRadRate(Points each, int useful)
{
    setRadRate(std::max(each, m_perRad), std::max(useful, m_usefulRad));
}

void Valuation::noteWildUnits(const State& state)
{
    m_wildUnits.clear();
    for (const Unit& unit : state.units) {
        if (unit.seat == wildSeat)
            m_wildUnits.emplace_back(unit.id, unit.card);
    }
    m_nextUnitId = state.nextUnitId;
}

bool Valuation::isNewcomer(const Unit& wild) const
{
    const auto known = std::ranges::lower_bound(m_wildUnits, wild.id, {}, &std::pair<int, CardIndex>::first);
    return wild.id >= m_nextUnitId ||
           (known != m_wildUnits.end() && known->first == wild.id && known->second != wild.card && !wild.egg);
}

Points Valuation::ofRad(std::int64_t rad) const
{
    const std::int64_t useful = std::min<std::int64_t>(rad, m_usefulRad);
    return (m_perRad * useful + m_perRad / 4 * std::min<std::int64_t>(rad - useful, limits::number)) / grainsOfARadRate;
}

Points Valuation::ofDrop(const State& state, Hex hex, int rad) const
{
    constexpr int tooFar = 8;
    std::array<int, 2> nearest{tooFar, tooFar};
    for (const int seat : state.seatOrder) {
        if (const Unit* hero = state.heroOf(seat); hero != nullptr) {
            int& distance = nearest[state.enemies(seat, m_seat) ? 1 : 0];
            distance = std::min(distance, state.graph().distance(hero->hex, hex));
        }
    }
    return percent(ofRad(rad), m_weights.drop) * std::clamp(nearest[1] - nearest[0], -3, 3) / 3;
}

Points Valuation::ofOrder(const State& state, const Spawner& spawner) const
{
    return percent(ofFresh(state, spawner.order, spawner.payer), m_weights.order);
}

Points Valuation::ofItem(const State& state, CardIndex card) const
{
    if (state.card(card).kind != CardKind::Item)
        return m_stakes.ofWare(card);
    // It is used once it would bring more than this.
    const Points seeming = std::min(pointsOf(state.definition->appraisal.cards[card]), m_game / 4);
    return percent(percent(std::max<Points>(seeming, 0), m_weights.item), std::max(100 - m_lateness, 0)) +
           std::max<Points>(m_stakes.ofWare(card), 0) / 2;
}

Points Valuation::ofHolding(const State& state, int seat) const
{
    const std::int64_t needed = state.settings().holdRounds;
    const std::int64_t rounds =
        std::min<std::int64_t>(1 + (state.nexusTeam == state.seats[seat].team ? state.nexusRounds : 0), needed);
    return percent(m_game, sideOf(state, seat) == Side::Ours ? m_weights.hold : m_weights.rivalHold) * rounds / needed;
}

Points Valuation::ofFallen(const State& state, int seat) const
{
    if (state.settings().recovery != Recovery::Ally)
        return 0;
    const Unit& fallen = *state.heroOf(seat);
    int share = 0;
    for (const int other : state.seatOrder) {
        const Unit* mate = state.heroOf(other);
        if (other == seat || state.enemies(seat, other) || mate == nullptr || !mate->able())
            continue;
        const int ap = state.graph().distance(mate->hex, fallen.hex) - 1 + reviveAp;
        const int turns = 1 + (ap - 1) / std::max(mate->profile.ap, 1);
        share = std::max(share, m_weights.downed / turns);
    }
    return share == 0 ? 0 : percent(ofFresh(state, state.seats[seat].heroCard, seat, true), share);
}

Points Valuation::ofSeat(const State& state, int number) const
{
    const Seat& seat = state.seats[number];
    if (seat.out)
        return 0;
    constexpr int mostAngerThatCounts = 12;
    Points worth = ofRad(seat.rad) + percent(blow(), m_weights.anger) * std::min(seat.anger, mostAngerThatCounts);
    for (const Holding& held : holdingsOf(state, number))
        worth += ofItem(state, held.card) * std::min(held.copies, 100);
    const Unit* hero = state.heroOf(number);
    if (state.settings().recovery == Recovery::Respawn) {
        const int spare = std::min(seat.lives - (hero == nullptr ? 0 : 1), livesThatCount);
        worth += spare * percent(ofFresh(state, seat.heroCard, number, true), m_weights.spareLife);
    } else if (hero != nullptr) {
        worth += ofFallen(state, number);
    }
    // What ends with the last life is with that life, once it has begun.
    if (hero == nullptr || hero->downed || hasLifeToSpare(state, number))
        worth += percent(m_game, m_weights.lastLife);
    return worth;
}

/// Only the best of a seat's units get its command points.
void Valuation::markReserves(const State& state, std::vector<Fighter>& fighters) const
{
    const int commandPoints = state.settings().commandPoints;
    if (std::ssize(state.playerUnits) <= commandPoints + 1)
        return;
    boost::container::small_vector<Fighter*, 16> army;
    for (Fighter& fighter : fighters) {
        if (fighter.side != Side::Wild && !fighter.hero && fighter.ap > 0)
            army.push_back(&fighter);
    }
    std::ranges::sort(army, {}, [](const Fighter* each) { return std::tuple(each->seat, -each->worth, each->unit); });
    for (std::size_t place = commandPoints; place < army.size(); ++place) {
        if (army[place - commandPoints]->seat == army[place]->seat) {
            army[place]->scale(m_weights.reserve);
            army[place]->presence = m_weights.reserve;
        }
    }
}

void Valuation::addStakes(const State& state, Fighter& fighter) const
{
    const Spawner* breeder = fighter.unit == none ? state.spawnerAt(fighter.hex) : nullptr;
    const Unit* unit = breeder == nullptr ? &state.units[fighter.unit] : nullptr;
    const CardIndex card = breeder == nullptr ? unit->card : breeder->card;
    if (breeder != nullptr && state.settings().goal == Goal::DestroyBreeders)
        fighter.stake = percent(m_game, m_weights.lastBreeder) / (state.breedersLeft + 1);
    const Fate* fate = breeder == nullptr ? m_stakes.fateOf(card, unit->seat, unit->names[0])
                                          : m_stakes.fateOf(card, wildSeat, breeder->name);
    if (fate != nullptr)
        fighter.stake += fate->death;
    if (fate != nullptr && fate->gate != noHex && unit != nullptr) {
        constexpr std::int64_t turnsToHalve = 3;
        const int straight = state.graph().distance(unit->hex, fate->gate);
        const int steps = unit->route == none || unit->stepsToEnd == Route::notYetOnIt ? straight : unit->stepsToEnd;
        const std::int64_t pace = turnsToHalve * std::max(fighter.ap, 1);
        fighter.stake -= fate->breach * unit->count * pace / (pace + steps);
    }
    if (fighter.stake == 0)
        return;
    const Points stake = fighter.side == Side::Ours
                             ? percent(-fighter.stake, m_weights.ward)
                             : percent(percent(fighter.stake, m_weights.stake), 100 + 2 * m_boredom);
    const int fullHp = std::max(breeder == nullptr ? tamed(unit->profile.maxHp) * unit->count : state.card(card).hp, 1);
    const Points byHealth = percent(stake, std::min(m_weights.quarry, 100));
    fighter.perHp += byHealth / fullHp;
    fighter.alive += stake - byHealth;
}

/// By its side, its lives and the goal.
void Valuation::weighInGame(const State& state, Fighter& fighter, Newcomers newcomers) const
{
    const Settings& settings = state.settings();
    if (fighter.hero && !hasLifeToSpare(state, fighter.seat))
        fighter.alive += percent(m_game, m_weights.lastLife);
    if (fighter.hero)
        fighter.alive -= ofFallen(state, fighter.seat);
    if (fighter.hero && settings.recovery == Recovery::Respawn && state.seats[fighter.seat].lives > livesThatCount + 1)
        fighter.scale(m_weights.expendable);
    fighter.scale(shareOf(fighter.side));
    if (fighter.side == Side::Wild && fighter.unit != none && newcomers == Newcomers::CountLittle &&
        isNewcomer(state.units[fighter.unit]))
        fighter.scale(shareOfNewcomers);
    else if (!m_stakes.fates.empty() || settings.goal == Goal::DestroyBreeders)
        addStakes(state, fighter);
    if (fighter.hero && settings.goal == Goal::HoldNexus && state.tileAt(fighter.hex).objective) {
        const Points holding = ofHolding(state, fighter.seat);
        fighter.stake += fighter.side == Side::Ours ? 0 : holding;
        fighter.alive += holding * 2 / 3;
        fighter.perHp += holding / 3 / tamed(state.units[fighter.unit].profile.maxHp);
    }
    fighter.worth = fighter.worthWith(fighter.health);
}

Points Valuation::muster(const State& state, std::vector<Fighter>& fighters, Newcomers newcomers) const
{
    fighters.clear();
    for (const Unit& unit : state.units) {
        if (unit.onBoard() && !unit.downed)
            fighters.push_back(fighterOf(state, unit));
    }
    markReserves(state, fighters);
    Points material = 0;
    const auto count = [&](Side side, Points worth) { material += side == Side::Ours ? worth : -worth; };
    for (const Spawner& spawner : state.spawners) {
        if (spawner.isBreeder())
            fighters.push_back(fighterOf(state, spawner));
        if (const Side side = sideOf(state, spawner.payer); spawner.order != none)
            count(side, percent(ofOrder(state, spawner), shareOf(side)));
    }
    for (Fighter& fighter : fighters) {
        weighInGame(state, fighter, newcomers);
        count(fighter.side, fighter.worth);
    }
    for (const int seat : state.seatOrder)
        count(sideOf(state, seat), percent(ofSeat(state, seat), shareOf(sideOf(state, seat))));
    for (const DroppedRad& drop : state.drops)
        material += ofDrop(state, drop.hex, drop.amount);
    return material;
}

Points Valuation::progress(const State& state) const
{
    Points progress = 0;
    for (const Tally& tally : m_stakes.tallies) {
        int count = 0;
        if (tally.kind == Tally::Kind::Kills) {
            progress += tally.each * state.triggers[tally.subject].kills;
        } else if (tally.kind == Tally::Kind::Counter) {
            count = state.counters[tally.subject];
        } else if (const Spot self = bearerWithId(state, tally.subject); self.isSomebody()) {
            count = valueOf(state, *tally.reading, {self, {}, seatOf(state, self)});
        }
        progress += tally.each * std::clamp(count, -tally.enough, tally.enough);
    }
    return progress;
}

} // namespace hexwright::arena::skills
