#include "rules/arena/arena_match.h"

#include "rules/arena/bots/builder.h"
#include "rules/arena/bots/strength.h"
#include "rules/arena/engine/round.h"
#include "rules/arena/engine/turns.h"
#include "rules/arena/offers.h"
#include "rules/arena/state_hash.h"
#include "rules/arena/view.h"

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

std::unique_ptr<Match> ArenaMatch::clone() const
{
    return std::make_unique<ArenaMatch>(*this);
}

void ArenaMatch::copyFrom(const Match& other)
{
    *this = static_cast<const ArenaMatch&>(other);
}

void ArenaMatch::redrawHidden(std::uint64_t seed)
{
    m_chance.dice = Random(seed);
    m_chance.shuffler = Random(m_chance.dice.next());
    m_chance.lots = deriveSeed(seed, 2);
    for (DrawPile& pile : m_chance.piles) {
        // A stacked deck is face down too. Sorting forgets its order.
        if (!std::exchange(pile.shuffled, true))
            std::sort(pile.cards.begin() + pile.drawn, pile.cards.end());
    }
}

Moment ArenaMatch::moment() const
{
    return {m_state.round, static_cast<int>(phaseOf(m_state.stage)), m_state.turn.seat,
            m_state.stage == Stage::BetweenRounds || m_state.outcome.over()};
}

void ArenaMatch::advance(EventSink* sink)
{
    Game game{m_state, m_chance, sink};
    advanceRound(game);
}

void ArenaMatch::legalActions(std::vector<Action>& actions) const
{
    listLegalActions(m_state, actions);
}

bool ArenaMatch::apply(const Action& action, EventSink* sink)
{
    Game game{m_state, m_chance, sink};
    return perform(game, action);
}

ActionInfo ArenaMatch::info(const Action& action) const
{
    return infoOf(m_state, action);
}

std::optional<Action> ArenaMatch::timeoutOf(const Action& offered) const
{
    const Action timeout{static_cast<std::uint8_t>(Verb::Timeout), offered.seat, none, offered.by, offered.at};
    return judge(m_state, timeout).allowed() ? std::optional(timeout) : std::nullopt;
}

Message ArenaMatch::whyNothingAt(Cell by, Cell at) const
{
    return explainClick(m_state, by, at);
}

std::optional<Intent> ArenaMatch::intentAt(Cell cell) const
{
    return intentOf(m_state, m_chance, cell);
}

Action ArenaMatch::playoutAction(Random& random) const
{
    return builderAction(m_state, random);
}

std::optional<int> ArenaMatch::prospects(int seat) const
{
    return prospectsOf(m_state, seat);
}

std::vector<Standing> ArenaMatch::standings() const
{
    return standingsOf(m_state);
}

TurnWords ArenaMatch::turnWords(std::optional<Cell> chosen) const
{
    return turnWordsOf(m_state, chosen);
}

BoardView ArenaMatch::view() const
{
    return viewOf(m_state);
}

std::uint64_t ArenaMatch::hash() const
{
    return hashOf(m_state, m_chance);
}

} // namespace hexwright::arena
