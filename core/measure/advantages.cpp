#include "measure/advantages.h"

#include <limits>
#include <numeric>
#include <queue>

namespace hexwright {
namespace {

// Prices are in plain tiles of level 1. At these, a tile or a nexus has ceased to count.
constexpr int dearLand = 6;
constexpr int dearNexus = 35;

/// Finds the cheapest ways from one start after another. Each costs only as much as it visits.
class StartExplorer {
public:
    StartExplorer(const ScenarioBody& scenario, PriceFactors prices)
        : m_scenario(scenario), m_prices(prices), m_map(scenario), m_least(m_map.box(), unreached)
    {
    }

    /// Calls visit(Cell, price) for all that the seat can take for less than dearNexus, the cheapest first.
    void forEachCheapTile(const SeatStanding& seat, const auto& visit)
    {
        using Lead = std::pair<int, Cell>;
        std::priority_queue<Lead, std::vector<Lead>, std::greater<>> leads;
        reach(seat.start, 0);
        for (leads.emplace(0, seat.start); !leads.empty();) {
            const auto [price, cell] = leads.top();
            leads.pop();
            visit(cell, price);
            for (const Cell way : directions(m_map.grid())) {
                const Cell next = cell + way;
                // A tile costs the same from every side, so the first way to it is the cheapest.
                if (!m_map.isOpen(next) || m_least[next] != unreached)
                    continue;
                if (const int total = price + priceOf(next, seat.seat); total < dearNexus && reach(next, total))
                    leads.emplace(total, next);
            }
        }
        forget();
    }

    /// For each of `seats`, how much this one is drawn to it: most to the nearest enemy, and not at all to one that is
    /// half as far again.
    std::vector<std::int64_t> pullsOn(const SeatStanding& from, std::span<const SeatStanding> seats)
    {
        int horizon = unreached;
        WalkMap::Queue<Cell> queue(m_map);
        reach(from.start, 0);
        queue.add(0, from.start);
        queue.drain([&](int ticks, Cell cell) {
            if (ticks != m_least[cell] || ticks >= horizon)
                return;
            const auto isEnemyHere = [&](const SeatStanding& seat) {
                return seat.start == cell && seat.team != from.team;
            };
            if (horizon == unreached && std::ranges::any_of(seats, isEnemyHere))
                horizon = ticks + (ticks + 1) / 2;
            for (const Cell way : directions(m_map.grid())) {
                const int total = ticks + m_map.ticksOfStep(cell, cell + way);
                if (m_map.isOpen(cell + way) && reach(cell + way, total))
                    queue.add(total, cell + way);
            }
        });
        std::vector<std::int64_t> pulls(seats.size());
        std::ranges::transform(seats, pulls.begin(), [&](const SeatStanding& seat) {
            const std::int64_t spare = seat.team == from.team ? 0 : std::max(horizon - m_least[seat.start], 0);
            return spare * spare;
        });
        forget();
        return pulls;
    }

private:
    static constexpr int unreached = std::numeric_limits<int>::max();

    [[nodiscard]] int priceOf(Cell cell, int seat) const
    {
        const Tile tile = m_scenario.tiles.at(cell);
        if (tile.owner == seat)
            return 0;
        const TileBehaviour does = behaviourOf(m_scenario.tileTypes, tile.type);
        const int level = std::max<int>(tile.level, 1);
        const int factor = does.isPlain() ? 1 : m_prices.special;
        return level * (level + 1) / 2 * (does.objective ? m_prices.nexus : factor) +
               std::clamp(m_scenario.tiles.detailsAt(cell).garrison, 0, dearNexus);
    }

    /// False if it was reached for as little before.
    bool reach(Cell cell, int cost)
    {
        if (cost >= m_least[cell])
            return false;
        if (std::exchange(m_least[cell], cost) == unreached)
            m_reached.push_back(cell);
        return true;
    }

    void forget()
    {
        for (const Cell cell : m_reached)
            m_least[cell] = unreached;
        m_reached.clear();
    }

    const ScenarioBody& m_scenario;
    PriceFactors m_prices;
    WalkMap m_map;
    CellTable<int> m_least;
    std::vector<Cell> m_reached;
};

/// By seat, in hundredths of an enemy.
std::vector<std::int64_t> threatsTo(std::span<const SeatStanding> seats, StartExplorer& explorer)
{
    std::vector<std::int64_t> threats(seats.size());
    for (const SeatStanding& seat : seats) {
        const std::vector<std::int64_t> pulls = explorer.pullsOn(seat, seats);
        const std::int64_t all = std::accumulate(pulls.begin(), pulls.end(), std::int64_t{0});
        for (std::size_t index = 0; all > 0 && index < seats.size(); ++index)
            threats[index] += 100 * pulls[index] / all;
    }
    return threats;
}

} // namespace

std::vector<TeamAdvantages> measureAdvantages(const ScenarioBody& scenario, std::span<const SeatStanding> seats,
                                              PriceFactors prices)
{
    std::vector<TeamAdvantages> teams;
    for (const SeatStanding& seat : seats) {
        const auto team = std::ranges::find(teams, seat.team, [](const auto& each) { return each.seats[0].team; });
        (team == teams.end() ? teams.emplace_back() : *team).seats.push_back(seat);
    }
    StartExplorer explorer(scenario, prices);
    const auto threats = teams.size() > 2 ? threatsTo(seats, explorer) : std::vector<std::int64_t>(seats.size());
    std::vector<std::int64_t> lands;
    for (TeamAdvantages& team : teams) {
        std::int64_t land = 0;
        std::int64_t nexuses = 0;
        std::int64_t threat = 0;
        for (const SeatStanding& seat : team.seats) {
            threat += threats[std::ranges::find(seats, seat.seat, &SeatStanding::seat) - seats.begin()];
            explorer.forEachCheapTile(seat, [&](Cell cell, int price) {
                land += std::max(dearLand - price, 0);
                if (!scenario.behaviourAt(cell).objective)
                    return;
                nexuses += 100 * (dearNexus - price) * (dearNexus - price) / (dearNexus * dearNexus);
                team.cheapestNexus = team.cheapestNexus.value_or(cell);
            });
        }
        const std::int64_t count = std::ssize(team.seats);
        lands.push_back(land / count);
        team.figures = {0, static_cast<int>(nexuses / count), static_cast<int>(-threat / count)};
    }
    const std::int64_t allLand = std::accumulate(lands.begin(), lands.end(), std::int64_t{0});
    for (std::size_t team = 0; team < teams.size(); ++team)
        teams[team].figures[static_cast<int>(Advantage::Land)] =
            static_cast<int>(100 * lands[team] * std::ssize(teams) / allLand);
    return teams;
}

} // namespace hexwright
