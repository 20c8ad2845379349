#include "balance/batch.h"

#include "balance/first_failure.h"
#include "balance/game_counter.h"
#include "balance/skills.h"
#include "catalog/catalog.h"
#include "sim/bots.h"
#include "sim/editions.h"

#include <future>
#include <mutex>
#include <thread>

namespace hexwright::balance {
namespace {

void addOnce(std::vector<std::string>& names, const std::string& name)
{
    if (std::ranges::find(names, name) == names.end())
        names.push_back(name);
}

/// A target for each hero can be judged only if they take turns.
bool targetsWantRotation(const Scenario& scenario)
{
    std::set<std::string> offered;
    for (const Piece& start : scenario.piecesOf(PieceKind::Start))
        std::ranges::move(heroesOf(start), std::inserter(offered, offered.end()));
    return scenario.targets.heroWinRate && offered.size() > 1;
}

/// Whether heroes that take turns are to meet in every pairing.
bool isBetweenTwo(const Scenario& scenario)
{
    const bool isDuel =
        std::ranges::count(scenario.pieces, PieceKind::Start, &Piece::kind) == 2 && teamsOf(scenario).size() == 2;
    return isDuel && (scenario.rules->fixedSeats == 2 || scenario.targets.heroWinRate);
}

/// The seats' own heroes if they differ and are not to be paired, and otherwise all that the starts offer.
std::vector<std::string> heroesToRotate(std::span<const SeatInfo> seats, bool paired)
{
    std::vector<std::string> own;
    std::vector<std::string> offered;
    for (const SeatInfo& seat : seats) {
        if (!seat.heroes.empty())
            own.push_back(seat.heroes.front());
        for (const std::string& hero : seat.heroes)
            addOnce(offered, hero);
    }
    if (offered.empty())
        throw Error(Message::tr("the scenario has no heroes to rotate"));
    return paired || std::ranges::count(own, own.front()) == std::ssize(own) ? offered : own;
}

/// Also gives each of `heroes` the letter case of its card.
Scenario offeringHeroes(Scenario scenario, std::vector<std::string>& heroes)
{
    std::vector<std::string_view> known;
    for (const Card& card : scenario.cards) {
        if (card.kind == CardKind::Hero)
            known.emplace_back(card.id);
    }
    for (std::string& hero : heroes) {
        auto found = std::ranges::find(known, hero);
        if (found == known.end())
            found = std::ranges::find_if(known, [&](std::string_view id) { return sameIgnoringCase(id, hero); });
        if (found == known.end()) {
            throw Error(known.empty()
                            ? Message::tr("the scenario has no heroes")
                            : Message::tr("there is no hero “%1”; the scenario has %2").arg(hero).arg(joined(known)));
        }
        hero = *found;
        for (Piece& piece : scenario.pieces) {
            if (piece.kind == PieceKind::Start && hero != piece.card)
                addOnce(piece.heroes, hero);
        }
    }
    return scenario;
}

void checkListFits(const std::vector<std::string>& names, bool rotates, std::size_t seats)
{
    if (rotates && names.size() > limits::seats)
        throw Error(
            Message::tr("at most %1 can take turns, and these are %2").arg(limits::seats).arg(std::ssize(names)));
    if (!rotates && names.size() > std::max<std::size_t>(seats, 1)) {
        throw Error(Message::tr("%1 players are named, but the scenario's seats number %2")
                        .arg(std::ssize(names))
                        .arg(static_cast<std::int64_t>(seats)));
    }
}

/// The heroes of the seats, for one full turn of their rotation.
std::vector<std::vector<SeatPick>> seatingsOf(const Lineup& lineup, std::size_t seats)
{
    const std::size_t count = lineup.heroes.size();
    std::vector<std::vector<SeatPick>> seatings;
    // With each stride every hero has every seat once, so a batch that ends early still shares the seats evenly.
    for (std::size_t stride = 1; stride <= (lineup.pairHeroes ? count : 1); ++stride) {
        for (std::size_t first = 0; first < (lineup.rotateHeroes ? count : 1); ++first) {
            std::vector<SeatPick>& picks = seatings.emplace_back();
            for (std::size_t seat = 0; seat < seats && count > 0; ++seat)
                picks.push_back({lineup.heroes[(first + seat * stride) % count]});
        }
    }
    return seatings;
}

std::vector<SeatAssignment> assignmentsOf(const Lineup& lineup, std::size_t seats)
{
    std::vector<SeatAssignment> assignments;
    for (const std::vector<SeatPick>& picks : seatingsOf(lineup, seats)) {
        for (std::size_t botShift = 0; botShift < (lineup.rotateBots ? lineup.bots.size() : 1); ++botShift) {
            SeatAssignment& assignment = assignments.emplace_back(SeatAssignment{.picks = picks});
            for (std::size_t seat = 0; seat < seats; ++seat)
                assignment.bots.push_back(lineup.bots[(seat + botShift) % lineup.bots.size()]);
            assignment.allRandom = std::ranges::count(assignment.bots, randomBotName) == std::ssize(assignment.bots);
        }
    }
    return assignments;
}

} // namespace

SeatAssignment assignmentOfGame(const Lineup& lineup, std::size_t seats, std::int64_t game)
{
    const std::vector<SeatAssignment> assignments =
        lineup.bots.empty() ? std::vector<SeatAssignment>() : assignmentsOf(lineup, seats);
    return assignments.empty() ? SeatAssignment() : assignments[game % assignments.size()];
}

Batch::Batch(const Scenario& scenario, Plan plan) : m_plan(std::move(plan))
{
    m_plan.edition = editionOf(scenario.rules);
    Lineup& lineup = m_plan.lineup;
    lineup.rotateHeroes = lineup.rotateHeroes || (lineup.heroes.empty() && targetsWantRotation(scenario));
    // Two that are named only trade seats.
    lineup.pairHeroes = lineup.rotateHeroes && isBetweenTwo(scenario) &&
                        (lineup.pairHeroes || lineup.heroes.empty() || lineup.heroes.size() > 2);
    if (lineup.rotateHeroes && lineup.heroes.empty())
        lineup.heroes = heroesToRotate(makeRuleSet(scenario)->seats(), lineup.pairHeroes);
    m_rules = lineup.heroes.empty() ? makeRuleSet(scenario) : makeRuleSet(offeringHeroes(scenario, lineup.heroes));

    if (lineup.bots.empty())
        lineup.bots = scenario.targets.bots;
    if (lineup.bots.empty())
        lineup.bots = {botsFor(scenario.rules).front().name};
    for (std::string& bot : lineup.bots) {
        makeBot(*m_rules, bot, 0);
        std::ranges::transform(bot, bot.begin(), lowered);
    }
    const std::size_t seats = m_rules->seats().size();
    checkListFits(lineup.bots, lineup.rotateBots, seats);
    checkListFits(lineup.heroes, lineup.rotateHeroes, seats);
    m_assignments = assignmentsOf(lineup, seats);
    if (!lineup.heroes.empty())
        std::ignore = m_rules->start(0, m_assignments.front().picks);
}

GameSetup Batch::setupOf(std::int64_t game) const
{
    return {.seed = seedOf(game), .players = assignmentOf(game).bots, .picks = assignmentOf(game).picks};
}

Message Batch::placeOf(std::int64_t game) const
{
    Message place = Message::tr("the game of seed %1").arg(std::to_string(seedOf(game)));
    if (m_assignments.size() == 1)
        return lineupSkill(m_plan.lineup).value_or(Skill::Regular) == Skill::Regular
                   ? place
                   : Message::tr("%1 (%2)").arg(std::move(place)).arg(m_plan.lineup.bots.front());
    std::vector<std::string_view> players(assignmentOf(game).bots.begin(), assignmentOf(game).bots.end());
    for (const SeatPick& pick : assignmentOf(game).picks)
        players.emplace_back(pick.hero);
    return Message::tr("%1 (%2)").arg(std::move(place)).arg(joined(players));
}

Tally Batch::play(GameRange games, const RunOptions& options) const
{
    const std::int64_t threads = std::clamp<std::int64_t>(games.size(), 1, std::max(options.threads, 1));
    // Few enough that the threads end together, and enough that they seldom meet at the counters.
    const std::int64_t helping = std::clamp<std::int64_t>(games.size() / (threads * 256), 1, 32);
    std::atomic<std::int64_t> next = games.first;
    std::atomic<std::int64_t> done = 0;
    FirstFailure failure;
    const auto playOne = [&](GameCounter& counter, std::int64_t game) {
        try {
            return !failure.precedes(game) && counter.play(game);
        } catch (const Error& error) {
            failure.note(game, Error(error.message(), placeOf(game)));
            return false;
        }
    };
    const auto work = [&] {
        GameCounter counter(*this, options);
        for (std::int64_t first = 0; (first = next.fetch_add(helping)) < games.end;) {
            const std::int64_t end = std::min(first + helping, games.end);
            for (std::int64_t game = first; game < end; ++game) {
                if (!playOne(counter, game))
                    return counter.finish();
            }
            options.progress.note(done += end - first, games.size());
        }
        return counter.finish();
    };

    Tally tally;
    std::mutex adding;
    runOnThreads(threads, [&] {
        const Tally part = work();
        const std::scoped_lock lock(adding);
        tally += part;
    });
    failure.throwIfAny();
    return tally;
}

void runOnThreads(std::int64_t threads, const std::function<void()>& work)
{
    std::vector<std::future<void>> others;
    while (std::ssize(others) + 1 < threads)
        others.push_back(std::async(std::launch::async, work));
    work();
    for (std::future<void>& other : others)
        other.get();
}

void forEachOnThreads(std::int64_t count, const RunOptions& running, const std::function<void(std::int64_t)>& work)
{
    std::atomic<std::int64_t> next = 0;
    FirstFailure failure;
    runOnThreads(std::min<std::int64_t>(running.threads, count), [&] {
        for (std::int64_t job = 0; !running.progress.cancelled() && (job = next++) < count && !failure.precedes(job);) {
            try {
                work(job);
            } catch (const Error& error) {
                failure.note(job, error);
            }
        }
    });
    failure.throwIfAny();
}

int allThreads()
{
    return std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
}

} // namespace hexwright::balance
