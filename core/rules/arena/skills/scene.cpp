#include "rules/arena/skills/scene.h"

#include "rules/arena/sets.h"

namespace hexwright::arena::skills {

Points Scene::set(const State& state, Newcomers newcomers)
{
    m_state = &state;
    m_caution = static_cast<int>(std::max<Points>(100 - percent(m_valuation.impatience(), weights().boldness), 10));
    return m_valuation.muster(state, m_fighters, newcomers);
}

void Scene::focusOn(Hex hex)
{
    if (m_fighters.size() > mostNear)
        std::ranges::partial_sort(m_fighters, m_fighters.begin() + mostNear, {}, [&](const Fighter& fighter) {
            return std::tuple(m_state->graph().distance(hex, fighter.hex), fighter.unit, fighter.hex);
        });
}

int Scene::distanceOf(const Fighter& attacker, const Fighter& victim) const
{
    const int straight = m_state->graph().distance(attacker.hex, victim.hex);
    if (straight == 1 || straight > attacker.reach)
        return straight;
    const Walks::Field field = fieldFor(attacker, attacker.hex);
    return field == nullptr ? straight : field[victim.hex];
}

Scene::Intent Scene::intentOf(const Fighter& attacker, const Fighter* spared) const
{
    Intent best;
    for (const Fighter& victim : near()) {
        if (victim.team == attacker.team || &victim == spared)
            continue;
        const int distance = distanceOf(attacker, victim);
        if (distance > attacker.reach)
            continue;
        const Points loss = victim.lossBy(volleyOf(attacker, victim, distance));
        if (const auto appeal = appealOf(attacker, victim, distance, loss);
            best.victim == nullptr || appeal > best.appeal)
            best = {&victim, appeal, loss};
    }
    return best;
}

int Scene::weightOf(const Fighter& attacker, const Fighter& victim) const
{
    const Weights& by = weights();
    const auto pick = [&](int first, int even, int later) {
        return attacker.turn < victim.turn ? first : (attacker.turn == victim.turn ? even : later);
    };
    if (attacker.side == Side::Ours)
        return pick(by.chanceFirst, by.chanceEven, by.chanceLater) * (victim.hero ? by.heroChance : 100) / 100;
    const int threat =
        pick(by.threatFirst, by.threatEven, by.threatLater) * m_caution * (victim.hero ? by.heroThreat : 100) / 10'000;
    return attacker.side == Side::Wild ? threat * by.wildThreat / 100 : threat;
}

Points Scene::perilOf(const Fighter& fighter, Hex hex) const
{
    const State& state = *m_state;
    Points peril = 0;
    for (const DelayedEffect& due : state.delayed) {
        const Allegiance side = due.filtered ? state.set(due.effect->set).side : Allegiance::Both;
        const bool isFoe = state.enemies(fighter.seat, std::max(due.seat, wildSeat));
        if (side == (isFoe ? Allegiance::Allies : Allegiance::Enemies) || !shapeContains(state, due.shape, hex))
            continue;
        const Points loss = due.effect->kind == EffectKind::Damage ? fighter.lossBy({tamed(due.amount) * wholeHp})
                            : due.effect->kind == EffectKind::Kill
                                ? fighter.worth
                                : -pointsOf(usualWorth(*state.definition, *due.effect, due.amount)) / 2;
        const bool canLeave =
            fighter.walks && fighter.ap > 0 && (fighter.turn < phasesOfARound || due.round > state.round + 1);
        peril += canLeave ? loss / 3 : loss;
    }
    return peril;
}

int Scene::riskOfOrder(Hex spawner, const Fighter* guard) const
{
    const OrderGuard needed = m_state->settings().orderGuard;
    int risk = needed == OrderGuard::None ? 0 : 100;
    for (const Fighter& other : near()) {
        const int distance = m_state->graph().distance(other.hex, spawner);
        if (other.unit == none || &other == guard)
            continue;
        if (other.side == Side::Ours && distance <= 1 && (other.hero || needed != OrderGuard::Hero))
            return 0;
        if (other.side != Side::Ours && distance <= 2 * other.ap + 1)
            risk = std::max(risk, distance <= other.ap + 1 ? weights().orderRisk : weights().orderRisk / 4);
    }
    return risk;
}

Points Scene::pressure() const
{
    std::array<Exposure, mostNear> exposures;
    const std::span<const Fighter> fighters = near();
    for (const Fighter& attacker : fighters) {
        const Intent intent = attacker.weaponCount == 0 ? Intent{} : intentOf(attacker);
        for (std::size_t index = 0; intent.victim != nullptr && index < fighters.size(); ++index) {
            const Fighter& victim = fighters[index];
            const bool isChosen = &victim == intent.victim;
            if (attacker.side == Side::Ours ? !isChosen || victim.side == Side::Ours : victim.side != Side::Ours)
                continue;
            const Health damage =
                percent(volleyOf(attacker, victim, distanceOf(attacker, victim)).mean, attacker.presence);
            exposures[index].add(isChosen ? damage : percent(damage, weights().stray), weightOf(attacker, victim));
        }
    }
    Points pressure = 0;
    for (std::size_t index = 0; index < fighters.size(); ++index) {
        const Fighter& victim = fighters[index];
        const Points loss = exposures[index].lossOf(victim) + perilOf(victim, victim.hex);
        pressure += victim.side == Side::Ours ? -loss : loss;
    }
    for (const Spawner& spawner : m_state->spawners) {
        if (spawner.order != none && m_valuation.sideOf(*m_state, spawner.payer) == Side::Ours)
            pressure -= percent(m_valuation.ofOrder(*m_state, spawner), riskOfOrder(spawner.origin.hex, nullptr));
    }
    return pressure;
}

} // namespace hexwright::arena::skills
