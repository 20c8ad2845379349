#include "rules/arena/arena_match.h"

#include "rules/arena/engine/round.h"
#include "rules/arena/engine/turns.h"

#include <numeric>

namespace hexwright::arena {
namespace {

Phase phaseOf(Stage stage)
{
    switch (stage) {
    case Stage::Waves: return Phase::Waves;
    case Stage::RoundTriggers:
    case Stage::Event: return Phase::Event;
    case Stage::Initiative:
    case Stage::Heroes: return Phase::Heroes;
    case Stage::Commanded: return Phase::Commanded;
    case Stage::Wild:
    case Stage::Close: return Phase::Wild;
    default: return Phase::Update;
    }
}

} // namespace

ArenaMatch::ArenaMatch(State state, Chance chance) : m_state(std::move(state)), m_chance(std::move(chance))
{
    constexpr std::size_t usualCrowd = 32;
    m_state.units.reserve(usualCrowd);
    m_state.playerUnits.reserve(usualCrowd);
    m_state.drops.reserve(usualCrowd);
}

void ArenaMatch::redrawHidden(int /*seat*/, std::uint64_t seed)
{
    m_chance.dice = Random(seed);
    m_chance.shuffler = Random(m_chance.dice.next());
    m_chance.lots = deriveSeed(seed, 2);
    for (DrawPile& pile : m_chance.piles) {
        // A stacked deck is face down too. Sorting forgets its order, which in a shuffled one foretells nothing.
        if (!std::exchange(pile.shuffled, true) || seed == seedOfSeen)
            std::sort(pile.cards.begin() + pile.drawn, pile.cards.end());
    }
}

std::uint64_t ArenaMatch::chanceHash() const
{
    Hasher hash;
    // Each round has lots of its own.
    hash.add(m_chance.dice.state(), m_chance.shuffler.state(),
             m_state.settings().tieOrder == TieOrder::Drawn ? m_state.round : 0);
    for (const DrawPile& pile : m_chance.piles)
        hash.add(pile.drawn);
    return hash.value();
}

Moment ArenaMatch::moment() const
{
    return {m_state.round, static_cast<int>(phaseOf(m_state.stage)), seatBit(m_state.turn.seat),
            m_state.stage == Stage::BetweenRounds || m_state.outcome.over()};
}

void ArenaMatch::addSurvivors(std::vector<Survivor>& survivors) const
{
    // A team that loses by an effect leaves the board, unhurt, as the game ends.
    for (const Unit& unit : m_state.units) {
        if (unit.piece != none && (unit.onBoard() || unit.leftWithSeat) && !unit.downed) {
            survivors.push_back(
                {unit.piece, unit.card, std::reduce(unit.hp.begin(), unit.hp.end()), unit.count * unit.profile.maxHp});
        }
    }
    for (const Spawner& spawner : m_state.spawners) {
        if (spawner.isBreeder() && spawner.name != none)
            survivors.push_back(
                {spawner.origin.piece, spawner.card, spawner.hp, m_state.card(spawner.card).fullHealth()});
    }
}

WildForce ArenaMatch::wildForce() const
{
    WildForce force{m_state.wildFigures};
    for (const Unit& unit : m_state.units) {
        if (unit.seat == wildSeat && unit.onBoard())
            force.health += std::reduce(unit.hp.begin(), unit.hp.end());
    }
    return force;
}

void ArenaMatch::advance(EventSink* sink)
{
    Game game{m_state, m_chance, sink};
    advanceRound(game);
}

void ArenaMatch::playOn(EventSink* sink)
{
    // A crowd's round can be long, and the caller may want to stop.
    constexpr int mostSteps = 64;
    Game game{m_state, m_chance, sink};
    for (int steps = 0; steps < mostSteps; ++steps) {
        game.beginStep();
        advanceRound(game);
        if (m_state.turn.seat != wildSeat || m_state.stage == Stage::BetweenRounds || m_state.outcome.over())
            return;
    }
}

bool ArenaMatch::apply(const Action& action, EventSink* sink)
{
    Game game{m_state, m_chance, sink};
    return perform(game, action);
}

} // namespace hexwright::arena
