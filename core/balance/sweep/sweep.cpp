#include "balance/sweep/sweep.h"

#include "balance/first_failure.h"
#include "balance/sweep/sweep_report.h"
#include "sim/editions.h"

#include <mutex>

namespace hexwright::balance {
namespace {

/// One map of one point. The first thread that needs it makes it, and it goes with the last of its games.
struct SweptMap {
    std::size_t point = 0;
    int map = 0;
    std::once_flag made;
    std::optional<Batch> batch;
    Message problem;
};

/// Threads take games in order, a slice at a time. They share a map with many games, and otherwise have one each.
class Sweeper {
public:
    Sweeper(SweepResult& result, const RunOptions& options)
        : m_result(result), m_plan(result.plan), m_progress(options.progress),
          m_total(result.shard.of(m_plan.batch.games).size() * std::ssize(result.points)),
          m_threads(std::clamp<std::int64_t>(m_total, 1, std::max(options.threads, 1))),
          m_sliceGames(std::clamp<std::int64_t>(m_total / (m_threads * 128), 1, 256))
    {
    }

    void run()
    {
        runOnThreads(m_threads, [this] { work(); });
        m_failure.throwIfAny();
    }

private:
    struct Slice {
        std::shared_ptr<SweptMap> on;
        GameRange games;
        std::int64_t number = 0;
    };

    std::optional<Slice> take()
    {
        const std::scoped_lock lock(m_mutex);
        while (m_left.games.size() == 0) {
            if (m_nextMap == std::ssize(m_result.points) * m_plan.maps)
                return std::nullopt;
            m_left.on = std::make_shared<SweptMap>();
            m_left.on->point = m_nextMap / m_plan.maps;
            m_left.on->map = static_cast<int>(m_nextMap++ % m_plan.maps);
            m_left.games = m_plan.gamesOn(m_left.on->map, m_result.shard);
        }
        if (m_failure.precedes(++m_left.number))
            return std::nullopt;
        Slice slice = m_left;
        m_left.games.first = slice.games.end = std::min(slice.games.end, slice.games.first + m_sliceGames);
        return slice;
    }

    void make(SweptMap& on) const
    {
        try {
            on.batch.emplace(
                scenarioOfPoint(*m_result.scenario, m_plan, on.point, on.map, m_progress.part(m_done, m_total)),
                batchPlanOfPoint(m_plan, on.point));
        } catch (const Error& error) {
            on.problem = error.message();
        } catch (const Cancelled&) {
            on.batch.reset();
        }
    }

    [[nodiscard]] SweepPoint play(const SweptMap& on, GameRange games) const
    {
        SweepPoint part;
        GamesOnMap& map = part.maps[on.map];
        map.problem = on.problem;
        if (!on.batch)
            return part;
        part.seats = seatTeamsOf(*on.batch->rules());
        const Tally& tally = part.tally = on.batch->play(games, {1, m_progress.part(m_done, m_total)});
        map.tiles = on.batch->rules()->scenario().tiles.size();
        map.games = tally.games;
        map.wins = tally.wins;
        map.noWinner = tally.draws + tally.limits;
        for (const auto& [rounds, times] : tally.rounds.counts())
            map.rounds += rounds * times;
        for (const auto& [hero, showing] : tally.heroes)
            map.heroWins[hero] = showing.wins;
        return part;
    }

    void work()
    {
        while (const std::optional<Slice> slice = m_progress.cancelled() ? std::nullopt : take()) {
            SweptMap& on = *slice->on;
            std::call_once(on.made, [&] { make(on); });
            if (!on.batch && on.problem.empty())
                return;
            try {
                const SweepPoint part = play(on, slice->games);
                const std::scoped_lock lock(m_mutex);
                m_result.points[on.point] += part;
                m_progress.note(m_done += slice->games.size(), m_total);
            } catch (const Error& runaway) {
                m_failure.note(slice->number,
                               Error(runaway.message(), Message::verbatim(pointTitle(m_plan, on.point))));
            }
        }
    }

    SweepResult& m_result;
    const SweepPlan& m_plan;
    Progress m_progress;
    std::int64_t m_total;
    std::int64_t m_threads;
    std::int64_t m_sliceGames;
    std::atomic<std::int64_t> m_done = 0;
    FirstFailure m_failure;

    std::mutex m_mutex;
    std::int64_t m_nextMap = 0; ///< counted through all points
    Slice m_left;
};

} // namespace

GamesOnMap& GamesOnMap::operator+=(const GamesOnMap& other)
{
    if (problem.empty())
        problem = other.problem;
    tiles = std::max(tiles, other.tiles);
    games += other.games;
    wins.resize(std::max(wins.size(), other.wins.size()));
    std::ranges::transform(other.wins, wins, wins.begin(), std::plus());
    noWinner += other.noWinner;
    rounds += other.rounds;
    for (const auto& [hero, count] : other.heroWins)
        heroWins[hero] += count;
    return *this;
}

SweepPoint& SweepPoint::operator+=(const SweepPoint& other)
{
    if (other.seats.size() > seats.size())
        seats = other.seats;
    tally += other.tally;
    for (const auto& [map, play] : other.maps)
        maps[map] += play;
    return *this;
}

Message SweepPoint::problem() const
{
    const auto found = std::ranges::find_if(maps, [](const auto& map) { return !map.second.problem.empty(); });
    return found == maps.end() ? Message() : found->second.problem;
}

std::int64_t SweepPoint::tiles() const
{
    std::int64_t sum = 0;
    std::int64_t made = 0;
    for (const auto& [map, play] : maps) {
        sum += play.tiles;
        made += play.problem.empty() ? 1 : 0;
    }
    return made == 0 ? 0 : (sum + made / 2) / made;
}

bool SweepResult::finished(std::size_t point) const
{
    std::int64_t settled = 0;
    for (const auto& [map, play] : points[point].maps)
        settled += play.problem.empty() ? play.games : plan.gamesOn(map, shard).size();
    return settled == shard.of(plan.batch.games).size();
}

bool SweepResult::complete() const
{
    for (std::size_t point = 0; point < points.size(); ++point) {
        if (!finished(point))
            return false;
    }
    return true;
}

std::int64_t SweepResult::games() const
{
    std::int64_t sum = 0;
    for (const SweepPoint& point : points)
        sum += point.tally.games;
    return sum;
}

std::set<int> SweepResult::seats() const
{
    std::set<int> seats;
    for (const SweepPoint& point : points) {
        for (const SeatTeam& seat : point.seats)
            seats.insert(seat.seat);
    }
    return seats;
}

std::uint64_t SweepResult::hash() const
{
    Hasher hasher;
    for (const SweepPoint& point : points)
        hasher.add(point.tally.hash);
    return hasher.value();
}

SweepResult unplayedSweep(const Scenario& source, const SweepPlan& plan, Shard shard)
{
    SweepResult result{.scenario = std::make_shared<const Scenario>(asPlayed(source)),
                       .fingerprint = fingerprintOf(source),
                       .plan = plan,
                       .shard = shard,
                       .points = std::vector<SweepPoint>(plan.points())};
    result.plan.batch.edition = editionOf(source.rules);
    return result;
}

SweepResult runSweep(const Scenario& source, const SweepPlan& plan, const RunOptions& options, Shard shard)
{
    SweepResult result = unplayedSweep(source, plan, shard);
    Sweeper(result, options).run();
    return result;
}

} // namespace hexwright::balance
