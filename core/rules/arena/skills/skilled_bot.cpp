#include "rules/arena/skills/skilled_bot.h"

#include "rules/arena/arena_match.h"
#include "rules/arena/skills/boredom.h"
#include "rules/arena/skills/fitted_weights.h"
#include "rules/arena/skills/foresight.h"
#include "rules/arena/skills/trials.h"

#include <map>

namespace hexwright::arena::skills {
namespace {

/// How a skill plays, in hundredths.
struct Manner {
    int noise = 0;       ///< as Whims'
    int taste = 0;       ///< likewise
    int temperament = 0; ///< how far its caution and its pace may differ from game to game
    int caution = 100;
    int slips = 0;    ///< the chance that it forgets the last AP of a turn
    int restless = 0; ///< see Boredom
};

constexpr Manner mannerOf(Skill skill)
{
    switch (skill) {
    case Skill::Novice:
        return {.noise = 20, .taste = 80, .temperament = 50, .caution = 15, .slips = 40, .restless = 60};
    case Skill::Regular: return {.noise = 10, .taste = 12, .temperament = 25, .restless = 8};
    case Skill::Expert: break;
    }
    return {.noise = 6, .taste = 8, .temperament = 15, .restless = 8};
}

Weights withTemperament(Weights weights, const Manner& manner, Random& random)
{
    const auto vary = [&](std::initializer_list<int*> all, int usual) {
        const int factor = usual * random.between(100 - manner.temperament, 100 + manner.temperament) / 100;
        for (int* weight : all)
            *weight = (*weight * factor + 50) / 100;
    };
    vary({&weights.threatFirst, &weights.threatEven, &weights.threatLater}, manner.caution);
    vary({&weights.pace, &weights.urgency}, 100);
    vary({&weights.errand}, 100);
    return weights;
}

std::optional<Foresight::Reach> reachOf(Skill skill, const State& state)
{
    const int seat = state.turn.seat;
    const bool isRivalry = hasRivals(state, seat);
    // An expert's time pays best for a second round in a fight to the last, and for items and abilities in a race.
    if (skill == Skill::Expert && isRivalry && state.settings().goal == Goal::LastStanding)
        return Foresight::Reach{6, 2, {2, 3, 3}};
    if (skill == Skill::Expert)
        return Foresight::Reach{6, 1, {3, 5, 8}, isRivalry};
    // What team-mates and the wild side will do is easy to tell.
    const auto isMate = [&](int other) { return other != seat && !state.enemies(seat, other); };
    if (skill == Skill::Regular && (!isRivalry || std::ranges::any_of(state.seatOrder, isMate)))
        return Foresight::Reach{4, 0, {1, 0, 0}};
    return std::nullopt;
}

/// All that a bot keeps through one game.
class Player {
public:
    Player(const State& state, Skill skill, const Weights& weights, std::uint64_t seed, std::function<bool()> mustStop)
        : m_random(seed), m_weights(withTemperament(weights, mannerOf(skill), m_random)),
          m_whims{mannerOf(skill).noise, mannerOf(skill).taste, m_random.next()}, m_slips(mannerOf(skill).slips),
          m_restless(mannerOf(skill).restless * m_random.between(40, 160) / 100), m_knacks(*state.definition),
          m_sandbox(*state.definition), m_trials(mindOf(state.turn.seat), *state.definition, m_random)
    {
        if (const std::optional<Foresight::Reach> reach = reachOf(skill, state))
            m_foresight.emplace(
                *state.definition, *reach, [this](int seat) -> Mind& { return mindOf(seat); }, m_random,
                std::move(mustStop));
    }

    Action act(const State& state)
    {
        if (m_slips > 0 && state.turn.ap == 1 && state.turn.actions > 0 && m_random.below(100) < m_slips)
            return endOfTurn(state.turn.seat);
        if (const std::optional<Action> next = m_runner.next(state))
            return *next;
        Mind& own = mindOf(state.turn.seat);
        m_boredom.noteRound(state.round);
        const int boredom = m_boredom.impatience(m_restless);
        own.takeStock(state, m_sandbox, boredom);
        m_walks.follow(state, own.valuation().stakes().shunned);
        const std::vector<Plan>& plans = m_trials.plan(state, m_whims, m_foresight ? m_foresight->mostPlans() : 1);
        const Plan* chosen = &plans.front();
        if (m_foresight && plans.size() > 1) {
            for (const int seat : state.seatOrder)
                mindOf(seat).takeStock(state, m_sandbox, boredom);
            chosen = &m_foresight->choose(state, plans);
        }
        m_boredom.note(state, *chosen);
        m_runner.begin(state, *chosen);
        return m_runner.next(state).value_or(endOfTurn(state.turn.seat));
    }

private:
    Mind& mindOf(int seat)
    {
        return m_minds.try_emplace(seat, m_weights, m_knacks, seat, m_walks, m_random).first->second;
    }

    Random m_random;
    Weights m_weights;
    Whims m_whims;
    int m_slips;
    int m_restless;
    Boredom m_boredom;
    Knacks m_knacks;
    Walks m_walks;
    Sandbox m_sandbox;
    std::map<int, Mind> m_minds;
    Trials m_trials;
    std::optional<Foresight> m_foresight;
    PlanRunner m_runner;
};

class SkilledBot final : public Agent {
public:
    SkilledBot(Skill skill, std::uint64_t seed, std::function<bool()> mustStop, const std::optional<Weights>& weights)
        : m_skill(skill), m_seed(seed), m_mustStop(std::move(mustStop)), m_weights(weights)
    {
    }

private:
    Action choose(const Match& match, int seat) override
    {
        const State& state = ArenaMatch::stateOf(match);
        if (!m_player)
            m_player.emplace(state, m_skill, m_weights.value_or(hasRivals(state, seat) ? amongRivals : againstTheWild),
                             m_seed, m_mustStop);
        return m_player->act(state);
    }

    Skill m_skill;
    std::uint64_t m_seed;
    std::function<bool()> m_mustStop;
    std::optional<Weights> m_weights;
    std::optional<Player> m_player;
};

} // namespace

std::unique_ptr<Agent> makeSkilledBot(Skill skill, std::uint64_t seed, std::function<bool()> mustStop,
                                      const std::optional<Weights>& weights)
{
    return std::make_unique<SkilledBot>(skill, seed, std::move(mustStop), weights);
}

} // namespace hexwright::arena::skills
