#include "balance/game_counter.h"

#include "sim/bots.h"

namespace hexwright::balance {
namespace {

std::int64_t CellCounts::* cellCountOf(const EventKind& kind)
{
    if (kind.has(EventKind::Enters))
        return &CellCounts::traffic;
    if (kind.has(EventKind::Kills))
        return &CellCounts::deaths;
    return kind.has(EventKind::Spawns) ? &CellCounts::spawns : nullptr;
}

/// Each name counts once a game, however many seats it has.
template <typename NameAt>
void countShowings(std::map<std::string, WinRecord>& showings, std::span<const SeatInfo> seats, const Outcome& outcome,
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

GameCounter::GameCounter(const Batch& batch, const RunOptions& options)
    : m_batch(batch), m_rules(*batch.rules()), m_options(options), m_seats(m_rules.seats()),
      m_detailed(options.detail == TallyDetail::Full),
      m_box(m_detailed ? m_rules.scenario().tiles.bounds() : CellBox{}), m_cells(m_box)
{
    for (const SeatInfo& seat : m_seats) {
        m_teams[seat.seat] = seat.team;
        m_oneTeam = m_oneTeam && seat.team == m_seats.front().team;
    }
    for (const EventKind& kind : m_rules.events().kinds) {
        const bool isReported = std::ranges::count(m_rules.events().reported, kind.type, &ReportedEvent::type) > 0;
        m_events.push_back({.traits = kind.traits,
                            .onCell = cellCountOf(kind),
                            .isDeed = m_countsDeeds && (isReported || kind.has(EventKind::Spawns))});
    }
    m_tally.wins.resize(m_seats.size());
    if (m_detailed)
        m_tally.cardGames.resize(m_rules.scenario().cards.size());
    if (m_detailed || (options.detail == TallyDetail::Rounds && m_rules.scenario().rules->reads(ScenarioList::Waves)))
        m_ledger.emplace(m_rules.scenario());
}

bool GameCounter::play(std::int64_t game)
{
    beginGame();
    if (m_options.progress.cancelled())
        return false;
    std::unique_ptr<Match> match =
        m_batch.assignmentOf(game).allRandom && m_hasPlayout ? playOutRandomly(game) : nullptr;
    if (!match)
        match = stepThrough(game);
    if (match)
        endGame(game, *match, m_batch.assignmentOf(game).picks);
    return match != nullptr;
}

void GameCounter::follow(const Playback& game, std::uint32_t ignoredSeats)
{
    beginGame();
    for (const LogEntry& entry : game.log()) {
        Event event = entry.event;
        m_round = entry.round;
        if ((ignoredSeats & seatBit(event.object.seat)) != 0)
            event.object.card = -1;
        if ((ignoredSeats & seatBit(event.subject.seat)) == 0)
            record(event);
    }
    endGame(m_tally.games, game.match(), game.setup().picks);
}

void GameCounter::beginGame()
{
    m_round = m_contactRound = 0;
    for (Counter& counter : m_events)
        counter.inGame = 0;
    m_visits.clear();
    m_deeds.clear();
    m_leadingTeams.clear();
    m_cardsSeen.assign(m_tally.cardGames.size() + 1, 0);
    if (m_ledger)
        m_ledger->beginGame();
}

void GameCounter::endGame(std::int64_t game, const Match& match, const std::vector<SeatPick>& picks)
{
    countOutcome(game, match);
    countDetail(match.outcome());
    if (m_countsDeeds)
        countDeeds(picks);
    if (m_ledger)
        m_ledger->endGame(match);
    if (m_options.finished)
        m_options.finished(game, match.outcome());
}

std::unique_ptr<Match> GameCounter::playOutRandomly(std::int64_t game)
{
    const std::uint64_t seed = m_batch.seedOf(game);
    std::unique_ptr<Match> match = m_rules.start(seed, m_batch.assignmentOf(game).picks);
    std::array dice{Random(botSeed(seed, 1)), Random(botSeed(seed, 2))};
    m_hasPlayout = m_rules.hints().playOutRandomly(*match, dice, this);
    return m_hasPlayout ? std::move(match) : nullptr;
}

/// The same game as a Playback of these bots and this seed, without its history.
std::unique_ptr<Match> GameCounter::stepThrough(std::int64_t game)
{
    const std::uint64_t seed = m_batch.seedOf(game);
    const SeatAssignment& assignment = m_batch.assignmentOf(game);
    const auto cancelled = [this] { return m_options.progress.cancelled(); };
    std::unique_ptr<Match> match = m_rules.start(seed, assignment.picks);
    std::array<std::unique_ptr<Agent>, limits::seats + 1> bots;
    for (std::size_t index = 0; index < m_seats.size(); ++index)
        bots[m_seats[index].seat] =
            makeBot(m_rules, assignment.bots[index], botSeed(seed, m_seats[index].seat), cancelled);

    for (Moment now = match->moment(); !now.roundOver || !match->outcome().over(); now = match->moment()) {
        if (cancelled())
            return nullptr;
        if (m_ledger && (now.roundOver || now.seats != 0))
            m_ledger->look(*match);
        if (now.roundOver) {
            m_round = now.round + 1;
            if (m_ledger)
                m_ledger->beginRound();
            if (m_detailed)
                noteLead(*match, now.round);
        }
        if (now.seats == 0)
            match->playOn(this);
        else
            match->apply(bots[now.firstSeat()]->ask(*match, now.firstSeat(), now), this);
    }
    // Its last action may have been hurried.
    return cancelled() ? nullptr : std::move(match);
}

Tally GameCounter::finish()
{
    for (const EventKind& kind : m_rules.events().kinds) {
        const std::int64_t times = m_events[kind.type.row].inAll;
        if (times != 0)
            m_tally.events[std::string(kind.id)] += times;
        m_tally.actions += kind.has(EventKind::IsAction) ? times : 0;
    }
    for (int q = m_box.min.q; q <= m_box.max.q; ++q) {
        for (int r = m_box.min.r; r <= m_box.max.r; ++r) {
            if (const CellCounts& counts = m_cells[{q, r}]; counts != CellCounts{})
                m_tally.cells.emplace_hint(m_tally.cells.end(), Cell{q, r}, counts);
        }
    }
    if (m_ledger)
        m_tally.ledger = m_ledger->finish();
    return std::move(m_tally);
}

void GameCounter::record(const Event& event)
{
    Counter& counter = m_events[event.type.row];
    const bool losses = (counter.traits & EventKind::Losses) != 0;
    const int times = losses ? event.amount : 1;
    counter.inGame += times;
    if (m_contactRound == 0 && (losses ? event.object.seat != wildSeat : (counter.traits & EventKind::Strikes) != 0) &&
        rivals(event.subject.seat, event.object.seat))
        m_contactRound = m_round;
    if (counter.isDeed)
        m_deeds.emplace_back(event.type, event.subject);
    if ((counter.traits & LedgerKeeper::traits) != 0 && m_ledger)
        m_ledger->note(event, counter.traits);
    if (!m_detailed || (counter.traits & EventKind::Fails) != 0)
        return;
    m_cardsSeen[event.subject.card + 1] = m_cardsSeen[event.object.card + 1] = 1;
    if (counter.onCell != nullptr && event.onBoard && m_cells.covers(event.at))
        m_visits.push_back({&(m_cells[event.at].*counter.onCell), times});
}

void GameCounter::recordInTurn(const std::array<Event, 2>& patterns, std::span<const Cell> cells)
{
    Counter& counter = m_events[patterns.front().type.row];
    counter.inGame += std::ssize(cells);
    // Only a playout reports in this way, and none is ever cut short, so its hexes can count at once.
    if (const auto onCell = counter.onCell; m_detailed && onCell != nullptr) {
        for (const Cell cell : cells)
            ++(m_cells[cell].*onCell);
    }
}

bool GameCounter::rivals(int seat, int other) const
{
    return m_teams[seat] != m_teams[other] && (m_oneTeam || (seat != wildSeat && other != wildSeat));
}

void GameCounter::noteLead(const Match& match, int round)
{
    if (round == 0 || round > Tally::mostLeadRounds)
        return;
    // A lone team is measured against the wild side.
    int best = m_oneTeam ? fullProspects / 2 : -1;
    int leader = 0;
    for (const SeatInfo& seat : m_seats) {
        const std::optional<int> prospects = m_rules.hints().prospects(match, seat.seat);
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

void GameCounter::countOutcome(std::int64_t game, const Match& match)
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
    for (Counter& counter : m_events)
        counter.inAll += counter.inGame;

    const SeatAssignment& assignment = m_batch.assignmentOf(game);
    if (m_batch.plan().lineup.rotateBots)
        countShowings(m_tally.bots, m_seats, outcome, [&](std::size_t i) -> auto& { return assignment.bots[i]; });
    if (m_batch.plan().lineup.rotateHeroes)
        countHeroes(assignment.picks, outcome);

    Hasher hasher;
    hasher.add(game, match.hash());
    m_tally.hash += hasher.value();
}

void GameCounter::countHeroes(const std::vector<SeatPick>& picks, const Outcome& outcome)
{
    if (m_batch.plan().lineup.pairHeroes) {
        m_tally.pairings[{picks[0].hero, picks[1].hero}] +=
            {1, {outcome.wonBy(m_seats[0].seat) ? 1 : 0, outcome.wonBy(m_seats[1].seat) ? 1 : 0}};
        if (picks[0].hero == picks[1].hero)
            return;
    }
    countShowings(m_tally.heroes, m_seats, outcome, [&](std::size_t i) -> auto& { return picks[i].hero; });
}

void GameCounter::countDeeds(const std::vector<SeatPick>& picks)
{
    const std::vector<Card>& cards = m_rules.scenario().cards;
    for (std::size_t index = 0; index < m_seats.size(); ++index) {
        const SeatInfo& seat = m_seats[index];
        const std::string usual = seat.heroes.empty() ? "" : seat.heroes.front();
        const std::string& hero = index >= picks.size() || picks[index].hero.empty() ? usual : picks[index].hero;
        // It takes part, though no event may name it.
        if (const auto card = std::ranges::find(cards, hero, &Card::id); card != cards.end())
            m_tally.cardGames[card - cards.begin()] +=
                std::exchange(m_cardsSeen[card - cards.begin() + 1], 1) == 0 ? 1 : 0;
        Deeds& deeds = m_tally.deeds[hero];
        ++deeds.sides;
        for (const auto& [type, subject] : m_deeds) {
            const EventKind& kind = m_rules.events()[type];
            if (subject.seat == seat.seat && kind.has(EventKind::Spawns) && subject.card >= 0)
                ++deeds.built[cards[subject.card].id];
            else if (subject.seat == seat.seat)
                ++deeds.events[std::string(kind.id)];
        }
    }
}

void GameCounter::countDetail(const Outcome& outcome)
{
    const auto winner = std::ranges::find_if(m_seats, [&](const SeatInfo& seat) { return outcome.wonBy(seat.seat); });
    m_tally.course.add({m_leadingTeams, winner == m_seats.end() ? 0 : winner->team, outcome.rounds, m_oneTeam});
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
