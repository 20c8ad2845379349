#include "rules/frontline/bots.h"

#include "rules/frontline/frontline_match.h"
#include "rules/frontline/notation.h"
#include "rules/frontline/planner.h"

namespace hexwright::frontline {
namespace {

/// It takes ore and strikes what it sees, but hardly thinks of the answer, or of what to build against what.
constexpr Temperament beginner{.caution = 10, .matching = 0, .whim = 40, .taste = 80, .overlooking = 20};

class Commander final : public Agent {
public:
    Commander(Skill skill, std::uint64_t seed, std::function<bool()> mustStop)
        : m_skill(skill), m_random(seed), m_mustStop(std::move(mustStop))
    {
    }

private:
    Action choose(const Match& match, int seat) override
    {
        const State& state = FrontlineMatch::stateOf(match);
        if (!m_planner)
            m_planner.emplace(state, m_skill == Skill::Novice ? beginner : Temperament());
        Planner& planner = *m_planner;
        return actionOf(*state.definition, seat,
                        m_skill == Skill::Expert ? triedBest(state, planner) : planner.best(state, m_random));
    }

    /// The best few, and at most three of one troop or of building.
    std::vector<Planner::Scored> shortlist(const State& state, Planner& planner, int most)
    {
        std::vector<Planner::Scored>& all = planner.scored(state, m_random);
        std::vector<Planner::Scored> few;
        while (std::ssize(few) < most && !all.empty()) {
            const auto best = std::ranges::max_element(all, {}, &Planner::Scored::score);
            const int from = best->command.from;
            few.push_back(*best);
            all.erase(best);
            const auto isAlike = [from](const Planner::Scored& each) { return each.command.from == from; };
            if (std::ranges::count_if(few, isAlike) == 3)
                std::erase_if(all, isAlike);
        }
        return few;
    }

    static std::int64_t playOn(State& game, Planner& planner, Random dice)
    {
        constexpr int turnsAhead = 3;
        for (int turns = 0; !game.outcome.over();) {
            if (game.stage == State::Stage::Acting)
                carryOut(game, planner.best(game, dice), nullptr);
            else if (turns++ == turnsAhead)
                break;
            else
                beginTurn(game, nullptr);
        }
        return planner.leadOf(game, 1);
    }

    /// Plays each of a shortlist on for both sides, with the same dice, and drops the worse half after each pass.
    Command triedBest(const State& state, Planner& planner)
    {
        // A count and not the clock, so that a seed gives one game.
        constexpr int work = 40'000;
        const auto units = static_cast<int>(state.units.size());
        const int orders = state.settings().ordersPerTurn;
        const int passWork = std::clamp(work / orders / (state.ground().size() + 4 * units * units), 3, 24);
        std::vector<Planner::Scored> few = shortlist(state, planner, std::min(passWork, 8));
        State game = state;
        while (few.size() > 1) {
            for (auto tries = passWork / std::ssize(few); tries > 0; --tries) {
                if (m_mustStop && m_mustStop())
                    return std::ranges::max(few, {}, &Planner::Scored::score).command;
                const Random dice(m_random.next());
                for (Planner::Scored& each : few) {
                    game = state;
                    carryOut(game, each.command, nullptr);
                    each.score += playOn(game, planner, dice) * (state.mover == 1 ? 1 : -1);
                }
            }
            for (const std::size_t kept = few.size() / 2; few.size() > kept;)
                few.erase(std::ranges::min_element(few, {}, &Planner::Scored::score));
        }
        return few.front().command;
    }

    Skill m_skill;
    Random m_random;
    std::function<bool()> m_mustStop;
    std::optional<Planner> m_planner;
};

} // namespace

std::unique_ptr<Agent> makeCommander(Skill skill, std::uint64_t seed, std::function<bool()> mustStop)
{
    return std::make_unique<Commander>(skill, seed, std::move(mustStop));
}

int prospectsOf(const State& state, int seat)
{
    if (state.outcome.over())
        return state.outcome.wonBy(seat) ? fullProspects : 0;
    const auto standing = [&](int each) {
        constexpr int turnsAhead = 3;
        const std::int64_t means = std::min(state.wealthOf(each), limits::number) +
                                   std::min(turnsAhead * state.incomeOf(each), limits::number);
        return (means + 1) * (state.side(each).hp + state.settings().headquartersHp);
    };
    return static_cast<int>(standing(seat) * fullProspects / (standing(1) + standing(2)));
}

} // namespace hexwright::frontline
