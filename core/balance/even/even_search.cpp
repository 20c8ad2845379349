#include "balance/even/even_search.h"

#include "balance/even/ladder.h"
#include "balance/even/standings.h"
#include "balance/even/start_shifter.h"

namespace hexwright::balance {
namespace {

/// By team: about the logarithm of its share over an equal one, in parts of a wholePush, but finite without a win.
using TeamLeads = std::map<int, int>;

/// A seat on its ladder. It stands for its twins too.
struct Climber {
    Ladder ladder;
    int team = 0;
    int push = 0;
    int lastLead = 0;
    int turns = 0; ///< how often its lead has changed sign. Steps shrink only then, so a far goal is reached (Kesten).
};

void climbBy(std::vector<Climber>& climbers, const TeamLeads& leads)
{
    const auto withinLadder = [](const Climber& climber) {
        return std::clamp(climber.push, -climber.ladder.mostHarm(), climber.ladder.mostHelp());
    };
    int lacking = 0;
    for (Climber& climber : climbers) {
        const int lead = leads.at(climber.team);
        climber.turns += lead * std::exchange(climber.lastLead, lead) < 0 ? 1 : 0;
        climber.push -= lead * 3 / (4 + 3 * climber.turns);
        lacking += climber.push - withinLadder(climber);
    }
    // Only differences count, so what some ladders lack is asked of the others.
    for (Climber& climber : climbers) {
        climber.push -= lacking / (1 + static_cast<int>(climbers.size()) / 6);
        climber.push = withinLadder(climber);
    }
}

Scenario climbedMap(MapDraft draft, const std::vector<Climber>& climbers)
{
    for (const Climber& climber : climbers)
        climber.ladder.climb(draft, climber.push);
    return draft.map();
}

class EvenSearch {
public:
    EvenSearch(const Scenario& map, const MapImages& symmetry, const EvenBudget& budget, std::uint64_t seed,
               int threads, Progress progress)
        : m_site(map, {}, {map.locked.begin(), map.locked.end()}), m_symmetry(symmetry), m_budget(budget), m_seed(seed),
          m_threads(threads), m_progress(std::move(progress)), m_roundsOfAGame(budget.roundsOfAGame)
    {
        for (const Piece& start : map.piecesOf(PieceKind::Start))
            m_teams[start.seat] = start.teamOrSeat();
    }

    Scenario withStartsShifted(const Scenario& map)
    {
        const MapDraft draft(map, m_site, m_symmetry);
        StartShifter shifter(draft, m_symmetry, m_progress);
        for (int lesson = 0; lesson < 3; ++lesson)
            shifter.learn(leadsOn(shifter.shifted(), roughParts / 3));
        return shifter.shifted();
    }

    Scenario withLaddersClimbed(const Scenario& map)
    {
        const MapDraft draft(map, m_site, m_symmetry);
        const hexwright::Fairness land = measureFairness(map);
        std::vector<Climber> climbers;
        for (const SeatStanding& seat : land.seats) {
            m_progress.check();
            if (*twinsOf(seat.seat).begin() == seat.seat)
                climbers.push_back({Ladder(draft, m_site, land, seat), seat.team});
        }
        while (m_partsDone < allParts) {
            climbBy(climbers, leadsOn(climbedMap(draft, climbers), m_partsDone < roughParts ? 1 : 2));
        }
        return climbedMap(draft, climbers);
    }

private:
    static constexpr int allParts = 25;
    /// These only find the way, in smaller steps and with games that are judged sooner.
    static constexpr int roughParts = 9;

    /// With itself.
    [[nodiscard]] std::set<int> twinsOf(int seat) const
    {
        std::set<int> twins{seat};
        for (const Likeness& image : m_symmetry)
            twins.insert(image.seatFor(seat));
        return twins;
    }

    /// Spends so many parts of the budget.
    TeamLeads leadsOn(const Scenario& map, int parts)
    {
        const std::int64_t games = m_budget.searchRounds * parts / allParts / m_roundsOfAGame + 1;
        Standings standings =
            playStandings(map, deriveSeed(m_seed, m_partsDone), games, m_partsDone < roughParts ? 120 : 180, m_threads,
                          m_progress.between(m_partsDone, m_partsDone + parts, allParts));
        m_partsDone += parts;
        m_roundsOfAGame = standings.rounds / games + 1;

        const std::int64_t sides = std::ssize(m_budget.trial.sides);
        std::int64_t equal = 0;
        for (const std::int64_t credit : standings.credit | std::views::values)
            equal += credit / sides;
        TeamLeads leads;
        for (const auto& [seat, team] : m_teams) {
            const std::set<int> twins = twinsOf(seat);
            std::int64_t credit = 0;
            for (const int twin : twins)
                credit += standings.credit[m_teams[twin]] / std::ssize(twins);
            leads[team] = static_cast<int>((credit - equal) * 2 * wholePush / (credit + equal + 1));
        }
        int mean = 0;
        for (const int lead : leads | std::views::values)
            mean += lead / static_cast<int>(sides);
        for (int& lead : leads | std::views::values)
            lead -= mean;
        return leads;
    }

    generate::LayoutFacts m_site;
    const MapImages& m_symmetry;
    const EvenBudget& m_budget;
    std::uint64_t m_seed;
    int m_threads;
    Progress m_progress;
    std::map<int, int> m_teams; ///< by seat
    std::int64_t m_roundsOfAGame;
    int m_partsDone = 0;
};

} // namespace

Scenario searchEvenMap(const Scenario& map, const MapImages& symmetry, const EvenBudget& budget, std::uint64_t seed,
                       int threads, const Progress& progress)
{
    EvenSearch search(map, symmetry, budget, seed, threads, progress);
    return search.withLaddersClimbed(budget.trial.sides.size() > 2 ? search.withStartsShifted(map) : map);
}

} // namespace hexwright::balance
