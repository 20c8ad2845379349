#include "balance/even/even_search.h"

#include "balance/even/standings.h"
#include "balance/even/start_shifter.h"

namespace hexwright::balance {
namespace {

constexpr int partsOfSearch = 32;
/// The first parts only find the way, with games that are judged sooner.
constexpr int roughParts = 6;
constexpr int partsBeforeMean = 20;

} // namespace

EvenSearch::EvenSearch(const Scenario& map, const MapImages& symmetry, const EvenBudget& budget, std::uint64_t seed,
                       int threads)
    : m_map(map), m_site(map, {}, {map.locked.begin(), map.locked.end()}), m_symmetry(symmetry), m_budget(budget),
      m_seeds(seed), m_threads(threads), m_roundsOfAGame(budget.roundsOfAGame)
{
    for (const Piece& start : map.piecesOf(PieceKind::Start))
        m_teams[start.seat] = start.teamOrSeat();
}

Scenario EvenSearch::searchOn(const Progress& progress)
{
    m_partsDone = std::min(m_partsDone, roughParts);
    if (m_climbers.empty()) {
        if (m_budget.trial.sides.size() > 2)
            shiftStarts(progress);
        setUpLadders(progress);
    }
    // Two close neighbours can tip each other with every step, so it ends at the mean of the later ones.
    std::vector<int> sums(m_climbers.size());
    int steps = 0;
    // Where all seats are twins, no change favours one.
    while (m_partsDone < partsOfSearch && m_climbers.size() > 1) {
        climbBy(leadsOn(climbedMap(), m_partsDone < roughParts ? 1 : 2, progress));
        if (m_partsDone > partsBeforeMean) {
            std::ranges::transform(sums, m_climbers, sums.begin(), std::plus(), {}, &Climber::push);
            ++steps;
        }
    }
    for (std::size_t index = 0; steps > 0 && index < sums.size(); ++index)
        m_climbers[index].push = sums[index] / steps;
    return climbedMap();
}

void EvenSearch::shiftStarts(const Progress& progress)
{
    constexpr int lessons = 3;
    const MapDraft draft(m_map, m_site, m_symmetry);
    StartShifter shifter(draft, m_symmetry, progress);
    for (int lesson = 0; lesson < lessons; ++lesson)
        shifter.learn(leadsOn(shifter.shifted(), roughParts / lessons, progress));
    m_map = shifter.shifted();
}

void EvenSearch::setUpLadders(const Progress& progress)
{
    const MapDraft draft(m_map, m_site, m_symmetry);
    const hexwright::Fairness land = measureFairness(m_map);
    for (const SeatStanding& seat : land.seats) {
        progress.check();
        if (*twinsOf(seat.seat).begin() == seat.seat)
            m_climbers.push_back({Ladder(draft, m_site, land, seat), seat.team});
    }
}

void EvenSearch::climbBy(const Leads& leads)
{
    const auto withinLadder = [](const Climber& climber) {
        return std::clamp(climber.push, -climber.ladder.mostHarm(), climber.ladder.mostHelp());
    };
    constexpr int beyondLuck = 750;
    int lacking = 0;
    for (Climber& climber : m_climbers) {
        const int lead = leads.at(climber.team);
        const int sameWay = lead * std::exchange(climber.lastLead, lead);
        if (sameWay < 0)
            ++climber.turns;
        else if (sameWay > beyondLuck * beyondLuck)
            climber.turns /= 2;
        climber.push -= lead * 3 / (4 + 3 * climber.turns);
        lacking += climber.push - withinLadder(climber);
    }
    // Only differences count, so what some ladders lack is asked of the others.
    for (Climber& climber : m_climbers) {
        climber.push -= lacking / (1 + static_cast<int>(m_climbers.size()) / 6);
        climber.push = withinLadder(climber);
    }
    // What all have in common is change for nothing.
    const auto [least, most] = std::ranges::minmax(m_climbers | std::views::transform(&Climber::push));
    for (Climber& climber : m_climbers)
        climber.push -= std::clamp(0, least, most);
}

Scenario EvenSearch::climbedMap() const
{
    MapDraft draft(m_map, m_site, m_symmetry);
    for (const Climber& climber : m_climbers)
        climber.ladder.climb(draft, climber.push);
    return draft.map();
}

std::set<int> EvenSearch::twinsOf(int seat) const
{
    std::set<int> twins{seat};
    for (const Likeness& image : m_symmetry)
        twins.insert(image.seatFor(seat));
    return twins;
}

EvenSearch::Leads EvenSearch::leadsOn(const Scenario& map, int parts, const Progress& progress)
{
    const std::int64_t games = m_budget.searchRounds * parts / partsOfSearch / m_roundsOfAGame + 1;
    const std::int64_t sides = std::ssize(m_budget.trial.sides);
    // The more sides, the more often an early lead is lost.
    const int clearLead = m_partsDone < roughParts ? 120 : 175 + 4 * static_cast<int>(sides);
    Standings standings = playStandings(map, m_seeds.next(), games, clearLead, m_threads,
                                        progress.between(m_partsDone, m_partsDone + parts, partsOfSearch));
    m_partsDone += parts;
    m_roundsOfAGame = standings.rounds / games + 1;

    std::int64_t equal = 0;
    for (const std::int64_t credit : standings.credit | std::views::values)
        equal += credit / sides;
    Leads leads;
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

} // namespace hexwright::balance
