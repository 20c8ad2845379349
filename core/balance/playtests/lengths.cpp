#include "balance/playtests/lengths.h"

#include "balance/playtests/fit.h"
#include "balance/playtests/known_figures.h"
#include "balance/playtests/likeness.h"
#include "sim/bots.h"

namespace hexwright::balance {
namespace {

Pace paceAtSkill(Pace pace, Skill skill, const Scenario& scenario, const Lineup& lineup, PacedGames games,
                 const RunOptions& options, const Deadline& deadline)
{
    const Batch bots(scenario, {.lineup = lineup});
    if (lineupSkill(bots.plan().lineup) != skill) {
        const Batch people(scenario, {.lineup = lineupAt(lineup, skill)});
        const std::optional<Estimate> rounds =
            meanRoundsOf(people, options, deadline.shareOfRest(games == PacedGames::OfScenario ? 1 : 2));
        if (!rounds)
            return pace;
        if (games == PacedGames::OfScenario)
            pace.skillRounds = rounds;
        else if (const std::optional<Estimate> botRounds = meanRoundsOf(bots, options, deadline.shareOfRest());
                 botRounds && botRounds->low > 0)
            pace.stretch = productOf(*rounds, {1 / botRounds->value, 1 / botRounds->high, 1 / botRounds->low});
        else
            return pace;
    }
    pace.skill = skill;
    return pace;
}

std::optional<Estimate> measureRounds(const Batch& batch, const RunOptions& options, std::optional<double> seconds)
try {
    constexpr std::size_t fewestGames = 5;
    constexpr double unplayed = -1;
    const std::int64_t games = gamesForLength(batch.plan().lineup);
    std::vector<double> lengths(games, unplayed);
    TimeLimit limit(options.progress, seconds);
    std::atomic<int> done = 0;
    const Tally tally =
        batch.play({0, games}, {options.threads, limit.progress(), TallyDetail::Outcomes,
                                [&](std::int64_t game, const Outcome& end) {
                                    lengths[game] = end.rounds;
                                    limit.noteShareDone(static_cast<double>(++done) / static_cast<double>(games));
                                }});
    options.progress.check();
    if (tally.games == games) {
        const Estimate mean = tally.meanRounds();
        rememberFigures({lengthKeyOf(batch), {mean.value, mean.low, mean.high}});
        return mean;
    }
    // Those after a gap would favour short games.
    lengths.erase(std::ranges::find(lengths, unplayed), lengths.end());
    if (lengths.size() < fewestGames)
        throw Cancelled();
    return meanOf(lengths);
} catch (const Error&) {
    return std::nullopt;
}

} // namespace

std::string lengthKeyOf(const Batch& batch)
{
    const Lineup& lineup = batch.plan().lineup;
    std::string key = std::to_string(fingerprintOf(batch.rules()->scenario()));
    for (const std::string& bot : lineup.bots)
        key += (lineup.rotateBots ? "\nrotating bot " : "\nbot ") + bot;
    for (const std::string& hero : lineup.heroes)
        key += (lineup.rotateHeroes ? "\nrotating hero " : "\nhero ") + hero;
    return lineup.pairHeroes ? key + "\npaired" : key;
}

std::int64_t gamesForLength(const Lineup& lineup)
{
    return std::ranges::count(lineup.bots, botOf(Skill::Expert)) > 0 ? 40 : 400;
}

std::optional<Estimate> meanRoundsOf(const Batch& batch, const RunOptions& options, std::optional<double> seconds)
{
    const std::optional<std::vector<double>> known = knownFigures(lengthKeyOf(batch));
    const std::optional<Estimate> rounds =
        known ? Estimate{known->at(0), known->at(1), known->at(2)} : measureRounds(batch, options, seconds);
    return rounds && rounds->value > 0 ? rounds : std::nullopt;
}

std::optional<Pace> atPeoplesSkill(std::optional<Pace> pace, const Project& project, const Scenario& scenario,
                                   const Lineup& lineup, PacedGames games, const RunOptions& options,
                                   const Deadline& deadline)
{
    pace = exactPaceOr(scenario, orStatedPace(pace, scenario));
    const std::optional<Skill> skill = pace && !pace->skill && !pace->exact
                                           ? peoplesSkillOf(project, scenario, options, deadline).skill()
                                           : std::nullopt;
    try {
        return skill ? paceAtSkill(*pace, *skill, scenario, lineup, games, options, deadline) : pace;
    } catch (const Error&) {
        return pace; // whoever plays the games tells why they cannot be played
    }
}

} // namespace hexwright::balance
