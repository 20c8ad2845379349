#include "rules/gladius/bots/bots.h"

#include "rules/gladius/bots/habits.h"
#include "rules/gladius/bots/valuation.h"
#include "rules/gladius/duel_match.h"

#include <numeric>

namespace hexwright::gladius {
namespace {

/// The place of one plan, by its weight. Some plan has one.
int drawFrom(const Mix& mix, Random& random)
{
    Mix sums{};
    std::partial_sum(mix.begin(), mix.end(), sums.begin());
    return static_cast<int>(std::ranges::upper_bound(sums, random.below(static_cast<int>(sums.back()))) - sums.begin());
}

/// How much a bot that does not think likes each Choice. It guards if it likes nothing that it can do.
struct Leanings {
    using Weights = std::array<int, allChoices.size()>;

    Action operator()(const Match& match, int seat, Random& random) const
    {
        const Ring& ring = DuelMatch::of(match).ring();
        const int side = sideOf(seat);
        const Weights& weights = ring.gap() <= (*ring.fighters[side].kind)[Choice::Strike].reach ? inReach : outOfReach;
        const Plans plans = ring.plansOf(side);
        const auto counts = countsOf(plans);
        Mix mix{};
        for (int index = 0; index < plans.size; ++index) {
            const Choice choice = plans.list[index].choice;
            mix[index] = weights[static_cast<int>(choice)] * 1200 / counts[static_cast<int>(choice)] +
                         (choice == Choice::Guard ? 1 : 0);
        }
        return actionOf(ring, side, plans.list[drawFrom(mix, random)]);
    }

    Weights inReach;
    Weights outOfReach;
};

/// Walks up and hits, mostly with the plain strike, until it is out of breath. It does not watch the rival's stamina.
constexpr Leanings beginner{{0, 1, 8, 3, 3, 1, 3}, {8, 0, 0, 0, 1, 0, 3}};

template <const Leanings& Style>
std::unique_ptr<Agent> makeStyled(const RuleSet& /*rules*/, std::uint64_t seed)
{
    return makePolicyBot(seed, Style);
}

constexpr Leanings brawler{{0, 0, 2, 1, 0, 0, 1}, {9, 0, 0, 0, 1, 0, 9}};
constexpr Leanings turtle{};
constexpr Leanings runner{{0, 1, 0, 0, 0, 0, 0}, {0, 1, 0, 0, 0, 0, 0}};

/// Every pair of plans for a beat, each with what worthAfter(ring) makes of where it leads.
template <typename Worth>
MatrixGame gameOf(const Ring& ring, int side, const Plans& own, const Plans& rivals, Worth worthAfter)
{
    MatrixGame game{own.size, rivals.size};
    Both<Plan> plans;
    for (int row = 0; row < own.size; ++row) {
        plans[side] = own.list[row];
        for (int column = 0; column < rivals.size; ++column) {
            plans[1 - side] = rivals.list[column];
            Ring after = ring;
            after.play(plans);
            game.payoffs[row][column] = worthAfter(after);
        }
    }
    return game;
}

struct Wits {
    bool looksTwoBeats = false;
    int trust = 0;    ///< at most, in per cent: that the rival keeps to its habits
    int patience = 0; ///< the beats that it takes to have half of that
};

/// Plays the mix that does best against a rival who partly keeps to its habits, and otherwise finds the best answer.
class Duellist final : public Agent {
public:
    Duellist(Wits wits, std::uint64_t seed, std::function<bool()> mustStop)
        : m_wits(wits), m_random(seed), m_mustStop(std::move(mustStop))
    {
    }

private:
    Action choose(const Match& match, int seat) override
    {
        const DuelMatch& duel = DuelMatch::of(match);
        const Ring& ring = duel.ring();
        const int side = sideOf(seat);
        watch(duel, 1 - side);

        const Plans own = ring.plansOf(side);
        const Plans rivals = ring.plansOf(1 - side);
        MatrixGame game = gameOf(ring, side, own, rivals, [&](const Ring& after) { return judge(after, side); });
        const Habits::Guess guess = m_habits.guess(ring, 1 - side, rivals);
        const std::int64_t trust = m_wits.trust * guess.beats / (guess.beats + m_wits.patience);
        const std::int64_t whole = std::accumulate(guess.mix.begin(), guess.mix.end(), std::int64_t{0});
        for (int row = 0; row < own.size; ++row) {
            auto& payoffs = game.payoffs[row];
            const std::int64_t likely =
                std::inner_product(guess.mix.begin(), guess.mix.end(), payoffs.begin(), std::int64_t{0}) / whole;
            const int urge = urgeTo(ring, side, own.list[row]);
            for (int& payoff : payoffs)
                payoff = static_cast<int>((payoff * (100 - trust) + likely * trust) / 100) + urge;
        }
        constexpr int passes = 40;
        return actionOf(ring, side, own.list[drawFrom(game.solve(passes).mix, m_random)]);
    }

    void watch(const DuelMatch& duel, int rival)
    {
        if (m_before && duel.beatsPlayed() == m_beatsBefore + 1)
            m_habits.note(*m_before, rival, duel.lastChoiceOf(rival));
        m_idleBeats =
            duel.beat() > 0 && m_before && m_before->healthLead() == duel.ring().healthLead() ? m_idleBeats + 1 : 0;
        m_before = duel.ring();
        m_beatsBefore = duel.beatsPlayed();
    }

    [[nodiscard]] int judge(const Ring& ring, int side) const
    {
        const auto quickly = [side](const Ring& after) { return worthOf(after, side); };
        if (!m_wits.looksTwoBeats || ring.isOver() || (m_mustStop && m_mustStop()))
            return quickly(ring);
        constexpr int passes = 20;
        return gameOf(ring, side, ring.plansOf(side), ring.plansOf(1 - side), quickly).solve(passes).value;
    }

    /// To close in, which pays only beyond the beats that it looks at. Only whoever leads can wait for long.
    int urgeTo(const Ring& ring, int side, const Plan& plan)
    {
        const Fighter& own = ring.fighters[side];
        const int reach = (*own.kind)[Choice::Strike].reach;
        const int nearer =
            std::max(ring.gap(), reach) - std::max(ring.floor->gap(plan.to, ring.fighters[1 - side].at), reach);
        const bool leads = ring.healthLead() != 0 && ring.leader() == side;
        // Two with the same stamina who both insisted on the cell between them would never get it.
        const bool mayJam = ring.gap() == 2 && own.stamina == ring.fighters[1 - side].stamina;
        const int urge = leads ? 150 : 200 + 100 * m_idleBeats;
        return std::clamp(nearer, -1, 1) * m_random.between(mayJam ? -urge : 0, urge);
    }

    Wits m_wits;
    Random m_random;
    std::function<bool()> m_mustStop;
    Habits m_habits;
    std::optional<Ring> m_before; ///< when it was last asked
    int m_beatsBefore = 0;
    int m_idleBeats = 0; ///< since the lead last changed
};

} // namespace

std::unique_ptr<Agent> makeDuellist(Skill skill, std::uint64_t seed, const std::function<bool()>& mustStop)
{
    if (skill == Skill::Novice)
        return makePolicyBot(seed, beginner);
    return std::make_unique<Duellist>(skill == Skill::Expert ? Wits{true, 80, 4} : Wits{false, 30, 10}, seed, mustStop);
}

std::vector<BotInfo> styles()
{
    std::vector<BotInfo> bots;
    bots.push_back({"brawler", Message::tr("Closes in, and hits whenever it has the stamina."), makeStyled<brawler>});
    bots.push_back({"turtle", Message::tr("Always guards."), makeStyled<turtle>});
    bots.push_back({"runner", Message::tr("Gives ground whenever it can."), makeStyled<runner>});
    return bots;
}

Action DuelHints::playoutAction(const Match& match, int seat, Random& random) const
{
    return beginner(match, seat, random);
}

std::optional<int> DuelHints::prospects(const Match& match, int seat) const
{
    const DuelMatch& duel = DuelMatch::of(match);
    const int side = sideOf(seat);
    const std::int64_t most = duel.settings().roundsToWin() * wonRound;
    const std::int64_t lead = (duel.roundsWonBy(side) - duel.roundsWonBy(1 - side)) * wonRound +
                              (match.moment().roundOver ? 0 : worthOf(duel.ring(), side));
    return static_cast<int>((std::clamp(lead, -most, most) + most) * fullProspects / (2 * most));
}

} // namespace hexwright::gladius
