#include "rules/territory/bots/lookahead.h"

#include "rules/territory/orders.h"
#include "rules/territory/round.h"

namespace hexwright::territory {
namespace {

constexpr int pathsTried = 5;
constexpr int futuresTried = 2;
constexpr int roundsTried = 5;
/// What a trial and the planner's guess each count for, in per cent. Nobody answers on the copy, which flatters a path.
constexpr int shareOfTrials = 40;
constexpr int shareOfPlans = 20;

constexpr Worth worthOfAUnit = 100;
constexpr Worth worthOfATile = 1000;
constexpr Worth worthOfALevelAtWork = 1000;
constexpr Worth worthOfANexus = 3000;
constexpr Worth worthOfAHome = 20'000;

/// What the seat's team has, less what all others have.
Worth leadOf(const State& state, int seat)
{
    const auto sign = [&](int owner) { return state.definition->allied(seat, owner) ? 1 : -1; };
    Worth lead = 0;
    for (Hex hex = 1; hex < std::ssize(state.plots); ++hex) {
        const Plot& plot = state.plots[hex];
        if (plot.owner == wildSeat)
            continue;
        Worth worth = worthOfATile + plot.garrison.health() * worthOfAUnit;
        worth += state.spawns(hex) || state.produces(hex) ? plot.level * worthOfALevelAtWork : 0;
        worth += state.isNexus(hex) ? worthOfANexus : 0;
        worth += state.isHome(hex) ? worthOfAHome + state.unitsToClaim(hex) * worthOfAUnit : 0;
        lead += sign(plot.owner) * worth;
    }
    for (const int owner : state.seatOrder) {
        for (const Column& column : state.seats[owner].columns)
            lead += sign(owner) * worthOfAUnit * column.health;
    }
    return lead;
}

/// The mean lead over the rounds that follow, so that an early gain counts for more. `world` is scratch.
Worth leadAfter(const State& state, const Action& order, std::uint64_t futures, State& world)
{
    const Game game{world, nullptr};
    Worth sum = 0;
    for (int future = 0; future < futuresTried; ++future) {
        Random dice(deriveSeed(futures, future));
        world = state;
        world.dice = Random(dice.next());
        giveOrder(game, order);
        // A path draws on the dice, and every order is to meet the same future.
        world.dice = dice;
        for (int round = 0; round < roundsTried; ++round) {
            for (bool over = world.outcome.over(); !over; over = world.phase == Phase::Update) {
                if (world.phase == Phase::Orders)
                    endOrders(world);
                else
                    advanceRound(game);
            }
            sum += leadOf(world, order.seat);
        }
    }
    return sum / (futuresTried * roundsTried);
}

} // namespace

std::vector<Idea> lookAhead(const State& state, const std::vector<Idea>& ideas, Random& random,
                            const std::function<bool()>& mustStop)
{
    State world = state;
    const std::uint64_t futures = random.next();
    std::optional<Worth> unchanged;
    std::vector<Idea> judged;
    int triesLeft = pathsTried;
    for (const Idea& idea : ideas) {
        if (const auto verb = static_cast<Verb>(idea.order.verb); verb != Verb::Path && verb != Verb::Halt) {
            judged.push_back(idea);
        } else if (triesLeft-- > 0) {
            if (mustStop && mustStop())
                return ideas;
            if (!unchanged)
                unchanged = leadAfter(state, orderOf(Verb::End, idea.order.seat), futures, world);
            const Worth gain = leadAfter(state, idea.order, futures, world) - *unchanged;
            judged.push_back({idea.order, (gain * shareOfTrials + idea.gain * shareOfPlans) / 100});
        }
    }
    std::erase_if(judged, [](const Idea& idea) { return idea.gain <= 0; });
    return judged;
}

} // namespace hexwright::territory
