#include "balance/even/standings.h"

#include "catalog/catalog.h"
#include "sim/bots.h"

namespace hexwright::balance {
namespace {

using TeamCredit = std::map<int, std::int64_t>;

/// The cubes of the prospects, which foretell the winner best. Empty while no side leads clearly.
TeamCredit creditIfDecided(const RuleSet& rules, const Match& match, int lead)
{
    TeamCredit credit;
    std::int64_t best = 0;
    for (const SeatInfo& seat : rules.seats()) {
        const std::int64_t prospects = rules.hints().prospects(match, seat.seat).value_or(0) * 1000 / fullProspects;
        credit[seat.team] = prospects * prospects * prospects;
        best = std::max(best, prospects);
    }
    return best * best * std::ssize(credit) >= std::int64_t{lead} * 10'000 ? credit : TeamCredit();
}

/// The credit is in any scale.
Standings playUntilDecided(const RuleSet& rules, std::uint64_t seed, int lead, const Progress& progress)
{
    const std::unique_ptr<Match> match = rules.start(seed, {});
    std::array<std::unique_ptr<Agent>, limits::seats + 1> bots;
    for (const SeatInfo& seat : rules.seats())
        bots[seat.seat] = makeBot(rules, botOf(Skill::Regular), botSeed(seed, seat.seat));

    const int roundsApart = 4 + static_cast<int>(rules.seats().size()) / 2;
    for (Moment now = match->moment(); !now.roundOver || !match->outcome().over(); now = match->moment()) {
        progress.check();
        if (now.roundOver && now.round % roundsApart == 0 && now.round >= 2 * roundsApart) {
            if (TeamCredit credit = creditIfDecided(rules, *match, lead); !credit.empty())
                return {std::move(credit), now.round};
        }
        if (now.seats == 0)
            match->playOn(nullptr);
        else
            match->apply(bots[now.firstSeat()]->ask(*match, now.firstSeat(), now), nullptr);
    }
    Standings standings{.rounds = match->outcome().rounds};
    for (const SeatInfo& seat : rules.seats()) {
        if (match->outcome().wonBy(seat.seat))
            standings.credit[seat.team] = 1;
    }
    return standings;
}

} // namespace

Standings playStandings(const Scenario& map, std::uint64_t seed, std::int64_t games, int lead, int threads,
                        const Progress& progress)
{
    const std::shared_ptr<const RuleSet> rules = makeRuleSet(map);
    std::vector<Standings> played(games);
    forEachOnThreads(games, {threads, progress}, [&](std::int64_t game) {
        progress.report(game, games);
        played[game] = playUntilDecided(*rules, deriveSeed(seed, game), lead, progress);
    });
    progress.check();

    Standings standings;
    for (const Standings& game : played) {
        std::int64_t all = 0;
        for (const auto& [team, credit] : game.credit)
            all += credit;
        for (const auto& [team, credit] : game.credit)
            standings.credit[team] += credit * Standings::wholeCredit / std::max<std::int64_t>(all, 1);
        standings.rounds += game.rounds;
    }
    return standings;
}

} // namespace hexwright::balance
