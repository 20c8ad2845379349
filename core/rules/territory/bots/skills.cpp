#include "rules/territory/bots/skills.h"

#include "rules/territory/bots/planner.h"
#include "rules/territory/territory_match.h"

#include <bit>

namespace hexwright::territory {
namespace {

/// Lapses are rarer in these.
constexpr int roundsOfOpening = 3;

struct Habits {
    int garrisons = 0;   ///< that it looks at each round
    int misjudging = 0;  ///< by how many per cent it may be wrong about what an order gains
    int temperament = 0; ///< by how many per cent each weight may differ from game to game
    /// In how many rounds of 100 it gives no order, on its best day and its worst. A small lead snowballs under
    /// these rules, so between players who never missed a round the slightly better seat would win every game.
    int fewestLapses = 0;
    int mostLapses = 0;
};

Habits habitsOf(Skill skill)
{
    switch (skill) {
    case Skill::Novice: return {2, 70, 40, 40, 60};
    case Skill::Regular: return {6, 20, 15, 0, 38};
    default: return {12, 0, 15, 0, 20};
    }
}

Weights varied(const Weights& weights, int percent, Random& random)
{
    auto numbers = std::bit_cast<std::array<int, sizeof(Weights) / sizeof(int)>>(weights);
    for (int& number : numbers)
        number = number * random.between(100 - percent, 100 + percent) / 100;
    return std::bit_cast<Weights>(numbers);
}

class SkilledBot final : public Agent {
public:
    SkilledBot(const Habits& habits, const Weights& weights, std::uint64_t seed)
        : m_habits(habits), m_random(seed), m_lapses(m_random.between(habits.fewestLapses, habits.mostLapses)),
          m_lapseSeed(m_random.next()), m_weights(varied(weights, habits.temperament, m_random))
    {
    }

private:
    Action choose(const Match& match, int seat) override
    {
        const State& state = TerritoryMatch::stateOf(match);
        // The same seed misses the same rounds on any map, so two versions of a map can be compared in fewer games.
        const bool isLapse = Random(deriveSeed(m_lapseSeed, state.round)).below(100 * roundsOfOpening) <
                             m_lapses * std::min(state.round, roundsOfOpening);
        if (isLapse && state.ordersLeft == state.settings().ordersPerRound)
            return orderOf(Verb::End, seat);
        if (!m_planner)
            m_planner.emplace(state, m_weights, m_habits.garrisons, m_random.next());
        BestOf<Action, Worth> best(m_random);
        for (const Idea& idea : m_planner->ideas(state))
            best.offer(idea.order, idea.gain * m_random.between(100 - m_habits.misjudging, 100 + m_habits.misjudging));
        const Action order = best.item().value_or(orderOf(Verb::End, seat));
        m_planner->choose(order);
        return order;
    }

    Habits m_habits;
    Random m_random;
    int m_lapses; ///< in this game
    std::uint64_t m_lapseSeed;
    Weights m_weights;
    std::optional<Planner> m_planner;
};

/// The fitted weights, with some at so many per cent.
Weights leaning(std::initializer_list<std::pair<int Weights::*, int>> leanings)
{
    Weights weights = fittedWeights;
    for (const auto& [weight, percent] : leanings)
        weights.*weight = weights.*weight * percent / 100;
    return weights;
}

} // namespace

std::unique_ptr<Agent> makeSkilledBot(Skill skill, std::uint64_t seed)
{
    using W = Weights;
    // Patience wins more games, and takes longer over them.
    const Weights patient = leaning({{&W::advance, 60}, {&W::delay, 70}, {&W::land, 130}});
    return std::make_unique<SkilledBot>(habitsOf(skill), skill == Skill::Expert ? patient : fittedWeights, seed);
}

std::unique_ptr<Agent> makeRegularBot(std::uint64_t seed, const Weights& weights)
{
    return std::make_unique<SkilledBot>(habitsOf(Skill::Regular), weights, seed);
}

std::vector<BotInfo> plans()
{
    using W = Weights;
    return {
        {"stormer", Message::tr("Makes for the enemy's base, and leaves its own open."),
         [](const RuleSet& /*rules*/, std::uint64_t seed) {
             return makeRegularBot(
                 seed,
                 leaning({{&W::siege, 500}, {&W::advance, 120}, {&W::nexus, 30}, {&W::growth, 0}, {&W::defence, 0}}));
         }},
        {"settler", Message::tr("Takes land, nexuses and dormant tiles, and seeks no fight."),
         [](const RuleSet& /*rules*/, std::uint64_t seed) {
             return makeRegularBot(seed, leaning({{&W::land, 400},
                                                  {&W::nexus, 250},
                                                  {&W::heir, 250},
                                                  {&W::raid, 0},
                                                  {&W::parry, 0},
                                                  {&W::growth, 0}}));
         }},
        {"farmer", Message::tr("Raises the levels of its tiles before they spawn."),
         [](const RuleSet& /*rules*/, std::uint64_t seed) {
             return makeRegularBot(seed, leaning({{&W::horizon, 200}, {&W::growth, 150}, {&W::nexus, 30}}));
         }},
        {"keeper", Message::tr("Guards its base, and meets the forces that come its way."),
         [](const RuleSet& /*rules*/, std::uint64_t seed) {
             return makeRegularBot(
                 seed,
                 leaning({{&W::guard, 1000}, {&W::watch, 300}, {&W::parry, 400}, {&W::nexus, 30}, {&W::growth, 0}}));
         }},
    };
}

} // namespace hexwright::territory
