#include "balance/growing_batch.h"

namespace hexwright::balance {

GrowingBatch::GrowingBatch(const Scenario& scenario, const Lineup& lineup)
    : m_result{std::make_shared<const Scenario>(asPlayed(scenario)), fingerprintOf(scenario)},
      m_batch(*m_result.scenario, {.games = mostGames, .lineup = lineup})
{
    m_result.plan = m_batch.plan();
    m_result.seats = seatTeamsOf(*m_batch.rules());
    m_result.tally.wins.resize(m_result.seats.size());
    m_result.tally.watched = true;
}

void GrowingBatch::extend(std::int64_t more, RunOptions options)
{
    const GameRange range{games(), std::min(games() + more, mostGames)};
    m_outcomes.resize(range.end);
    options.finished = [this](std::int64_t game, const Outcome& outcome) { m_outcomes[game] = outcome; };
    const Tally tally = m_batch.play(range, options);
    options.progress.check();
    m_result.tally += tally;
}

Estimate GrowingBatch::changeOfWinRate(const GrowingBatch& earlier, int seat) const
{
    std::int64_t gained = 0;
    std::int64_t lost = 0;
    for (std::int64_t game = 0; game < gamesInCommon(earlier); ++game) {
        const bool wins = m_outcomes[game].wonBy(seat);
        if (wins != earlier.m_outcomes[game].wonBy(seat))
            ++(wins ? gained : lost);
    }
    return pairedChange(gained, lost, gamesInCommon(earlier), zForRepeatedLooks(gamesInCommon(earlier)));
}

Estimate GrowingBatch::changeOfRounds(const GrowingBatch& earlier) const
{
    Histogram changes;
    for (std::int64_t game = 0; game < gamesInCommon(earlier); ++game)
        changes.add(m_outcomes[game].rounds - earlier.m_outcomes[game].rounds);
    return changes.mean(zForRepeatedLooks(changes.total()));
}

} // namespace hexwright::balance
