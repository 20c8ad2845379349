#include "balance/scorer.h"

#include "sim/bots.h"

namespace hexwright::balance {
namespace {

bool isFailure(EventType type)
{
    return type == EventType::Refused || type == EventType::SpawnFailed || type == EventType::EvolveFailed;
}

/// Null if it adds nothing to its hex. Not a table: GCC 12 at -O2 drops the member defaults of a constexpr array's
/// gaps.
std::int64_t CellCounts::* cellCountOf(EventType type)
{
    using enum EventType;
    switch (type) {
    case Move:
    case Merge:
    case Push:
    case Hatch:
    case Place:
    case Take: return &CellCounts::traffic;
    case Death:
    case Downed:
    case Destroyed: return &CellCounts::deaths;
    case Spawn: return &CellCounts::spawns;
    default: return nullptr;
    }
}

/// Each name counts once a game, however many seats it has.
template <typename NameAt>
void countShowings(std::map<std::string, Showing>& showings, std::span<const SeatInfo> seats, const Outcome& outcome,
                   NameAt nameAt)
{
    for (std::size_t index = 0; index < seats.size(); ++index) {
        bool first = true;
        bool won = false;
        for (std::size_t other = 0; other < seats.size(); ++other) {
            if (nameAt(other) == nameAt(index)) {
                first = first && other >= index;
                won = won || outcome.wonBy(seats[other].seat);
            }
        }
        if (first) {
            ++showings[nameAt(index)].games;
            showings[nameAt(index)].wins += won ? 1 : 0;
        }
    }
}

} // namespace

Scorer::Scorer(const Batch& batch, const Running& running)
    : m_batch(batch), m_running(running), m_seats(batch.rules()->seats()), m_detailed(running.detail == Detail::Full),
      m_box(m_detailed ? batch.rules()->scenario().tiles.bounds() : CellBox{}), m_cells(m_box)
{
    for (const SeatInfo& seat : m_seats) {
        m_teams[seat.seat] = seat.team;
        m_oneTeam = m_oneTeam && seat.team == m_seats.front().team;
    }
    m_tally.wins.resize(m_seats.size());
    if (m_detailed)
        m_tally.cardGames.resize(batch.rules()->scenario().cards.size());
}

bool Scorer::play(std::int64_t game)
{
    m_round = m_contactRound = 0;
    m_events = {};
    m_visits.clear();
    m_leadingTeams.clear();
    m_cardsSeen.assign(m_tally.cardGames.size() + 1, 0);

    const Placing& placing = m_batch.placingOf(game);
    if (m_running.progress.cancelled())
        return false;
    if (const std::unique_ptr<Match> match = placing.byChance && m_hasPlayout ? playOutRandomly(game) : nullptr) {
        count(game, *match);
        return true;
    }
    QuickGame quick(*m_batch.rules(), m_batch.seedOf(game), placing.bots, placing.picks,
                    [this] { return m_running.progress.cancelled(); });
    if (!stepThrough(quick))
        return false;
    count(game, quick.match());
    return true;
}

std::unique_ptr<Match> Scorer::playOutRandomly(std::int64_t game)
{
    const std::uint64_t seed = m_batch.seedOf(game);
    std::unique_ptr<Match> match = m_batch.rules()->start(seed, m_batch.placingOf(game).picks);
    std::array dice{Random(botSeed(seed, 1)), Random(botSeed(seed, 2))};
    m_hasPlayout = match->playOutRandomly(dice, this);
    return m_hasPlayout ? std::move(match) : nullptr;
}

bool Scorer::stepThrough(QuickGame& quick)
{
    const Match& match = quick.match();
    for (Moment now = match.moment(); !now.roundOver || !match.outcome().over(); now = match.moment()) {
        if (m_running.progress.cancelled())
            return false;
        if (now.roundOver) {
            m_round = now.round + 1;
            if (m_detailed)
                noteLead(match, now.round);
        }
        quick.step(now.seat, this);
    }
    // Its last action may have been hurried.
    return !m_running.progress.cancelled();
}

void Scorer::count(std::int64_t game, const Match& match)
{
    countOutcome(game, match);
    countDetail();
    if (m_running.finished)
        m_running.finished(game, match.outcome());
}

Tally Scorer::finish()
{
    for (int q = m_box.min.q; q <= m_box.max.q; ++q) {
        for (int r = m_box.min.r; r <= m_box.max.r; ++r) {
            if (const CellCounts& counts = m_cells[{q, r}]; counts != CellCounts{})
                m_tally.cells.emplace_hint(m_tally.cells.end(), Cell{q, r}, counts);
        }
    }
    return std::move(m_tally);
}

void Scorer::record(const Event& event)
{
    const auto type = static_cast<std::size_t>(event.type);
    const int times = event.type == EventType::Death ? event.amount : 1;
    m_events[type] += times;
    // A capture is a death without an attack.
    const bool hostile =
        event.type == EventType::Attack || (event.type == EventType::Death && event.object.seat != wildSeat);
    if (m_contactRound == 0 && hostile && rivals(event.subject.seat, event.object.seat))
        m_contactRound = m_round;
    if (!m_detailed || isFailure(event.type))
        return;
    m_cardsSeen[event.subject.card + 1] = m_cardsSeen[event.object.card + 1] = 1;
    if (const auto count = cellCountOf(event.type); count != nullptr && event.onBoard)
        noteVisit(event.at, count, times);
}

void Scorer::recordInTurn(const std::array<Event, 2>& kinds, std::span<const Cell> cells)
{
    if (kinds[0].type != EventType::Place || kinds[1].type != EventType::Place) {
        EventSink::recordInTurn(kinds, cells);
        return;
    }
    m_events[static_cast<std::size_t>(EventType::Place)] += std::ssize(cells);
    // Only a playout tells of stones in this way, and none is ever cut short, so they can count at once.
    for (const Cell cell : m_detailed ? cells : std::span<const Cell>())
        ++m_cells[cell].traffic;
}

void Scorer::noteVisit(Cell at, std::int64_t CellCounts::* count, int times)
{
    if (m_cells.covers(at))
        m_visits.push_back({&(m_cells[at].*count), times});
}

bool Scorer::rivals(int seat, int other) const
{
    return m_teams[seat] != m_teams[other] && (m_oneTeam || (seat != wildSeat && other != wildSeat));
}

void Scorer::noteLead(const Match& match, int round)
{
    if (round == 0 || round > Tally::mostLeadRounds)
        return;
    // A lone team is measured against the wild side.
    int best = m_oneTeam ? Match::fullProspects / 2 : -1;
    int leader = 0;
    for (const SeatInfo& seat : m_seats) {
        const std::optional<int> prospects = match.prospects(seat.seat);
        if (!prospects)
            return;
        if (*prospects > best)
            leader = seat.team;
        else if (*prospects == best && seat.team != leader)
            leader = 0;
        best = std::max(best, *prospects);
    }
    m_leadingTeams.resize(round);
    m_leadingTeams.back() = leader;
}

void Scorer::countOutcome(std::int64_t game, const Match& match)
{
    const Outcome outcome = match.outcome();
    ++m_tally.games;
    for (std::size_t index = 0; index < m_seats.size(); ++index)
        m_tally.wins[index] += outcome.wonBy(m_seats[index].seat) ? 1 : 0;
    m_tally.draws += outcome.result == Result::Draw ? 1 : 0;
    m_tally.losses += outcome.result == Result::Loss ? 1 : 0;
    m_tally.limits += outcome.result == Result::Limit ? 1 : 0;
    m_tally.rounds.add(outcome.rounds);
    m_tally.firstGameOfLength.try_emplace(outcome.rounds, game); // a thread's games come in rising order
    if (m_contactRound > 0)
        m_tally.firstContact.add(m_contactRound);
    std::ranges::transform(m_tally.events, m_events, m_tally.events.begin(), std::plus());

    const Placing& placing = m_batch.placingOf(game);
    if (m_batch.plan().lineup.rotateBots)
        countShowings(m_tally.bots, m_seats, outcome, [&](std::size_t i) -> auto& { return placing.bots[i]; });
    if (m_batch.plan().lineup.rotateHeroes)
        countShowings(m_tally.heroes, m_seats, outcome, [&](std::size_t i) -> auto& { return placing.picks[i].hero; });

    Hasher hasher;
    hasher.add(game, match.hash());
    m_tally.hash += hasher.value();
}

void Scorer::countDetail()
{
    for (const Visit& visit : m_visits)
        *visit.count += visit.times;
    for (std::size_t card = 0; card < m_tally.cardGames.size(); ++card)
        m_tally.cardGames[card] += m_cardsSeen[card + 1];
    if (m_tally.leads.size() < m_leadingTeams.size())
        m_tally.leads.resize(m_leadingTeams.size(), {0, std::vector<std::int64_t>(m_seats.size())});
    for (std::size_t round = 0; round < m_leadingTeams.size(); ++round) {
        ++m_tally.leads[round].games;
        for (std::size_t index = 0; index < m_seats.size(); ++index)
            m_tally.leads[round].seats[index] += m_seats[index].team == m_leadingTeams[round] ? 1 : 0;
    }
}

} // namespace hexwright::balance
