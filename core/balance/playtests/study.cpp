#include "balance/playtests/study.h"

#include "balance/playtests/fit.h"
#include "balance/playtests/lengths.h"
#include "base/error.h"
#include "sim/editions.h"

namespace hexwright::balance {
namespace {

/// Nothing if the scenario cannot be played, or not by its bots.
std::optional<Batch> batchIfPlayable(const Scenario& scenario, const Lineup& lineup)
{
    try {
        return Batch(scenario, {.lineup = lineup});
    } catch (const Error&) {
        return std::nullopt;
    }
}

// What a later version has kept may not be readable here. Such a game counts as one without a replay.

std::optional<Scenario> scenarioIfReadable(const KeptReplay& replay)
try {
    return replayOf(replay).scenario;
} catch (const Error&) {
    return std::nullopt;
}

void addAccount(StudiedGame& game)
try {
    game.account = std::make_shared<const KeptAccount>(accountOf(game.playtest.replay));
    game.botSeats = game.account->botSeats();
} catch (const Error&) {
    game.account = nullptr;
}

/// The scenarios as they were played. Each is read once, and simulated once.
class PlayedVersions {
public:
    PlayedVersions(const Project& project, const Scenario& subject, const PlayedScenarios& played, Lineup lineup)
        : m_project(project), m_subject(subject), m_played(played), m_lineup(std::move(lineup))
    {
    }

    StudiedGame enter(const Playtest& playtest)
    {
        const std::string_view version =
            playtest.replay.empty() ? std::string_view(playtest.revision) : playtest.replay.scenario.key();
        const auto [entry, isNew] = m_games.try_emplace({std::string(version), playtest.scenario});
        if (isNew)
            entry->second = lookUp(playtest);
        StudiedGame game = entry->second;
        game.playtest = playtest;
        if (!playtest.replay.empty() && game.versionKnown)
            addAccount(game);
        return game;
    }

    /// Its own count, or else its version's. 0 if neither is known.
    [[nodiscard]] int seatsOf(const StudiedGame& game) const
    {
        return game.playtest.seats > 0 ? game.playtest.seats : seatsOfVersion(game);
    }

    /// The bots' games would be no measure of one with other seats.
    [[nodiscard]] bool wantsSimulation(const StudiedGame& game) const
    {
        return game.botSeats == 0 && game.playtest.seconds && !game.playtest.rounds && seatsOfVersion(game) > 0 &&
               seatsOf(game) == seatsOfVersion(game);
    }

    void simulate(PlaytestStudy& study, const Progress& progress, int threads, const Deadline& deadline) const
    {
        std::map<std::uint64_t, std::vector<StudiedGame*>> waiting;
        for (std::vector<StudiedGame>* games : {&study.games, &study.borrowed}) {
            for (StudiedGame& game : *games) {
                if (wantsSimulation(game))
                    waiting[game.fingerprint].push_back(&game);
            }
        }
        std::int64_t done = 0;
        for (const auto& [fingerprint, games] : waiting) {
            const Batch& batch = *m_batches.at(fingerprint);
            // One share is left for the games of the people's skill.
            const std::optional<double> seconds = deadline.shareOfRest(std::ssize(waiting) - done + 1);
            const RunOptions options{threads, progress.part(done++, std::ssize(waiting))};
            const std::optional<Estimate> rounds = meanRoundsOf(batch, options, seconds);
            for (StudiedGame* game : games)
                game->simulatedRounds = rounds;
            if (study.lineup.bots.empty())
                study.lineup = batch.plan().lineup;
        }
    }

private:
    [[nodiscard]] int seatsOfVersion(const StudiedGame& game) const
    {
        const std::optional<Batch>& batch = m_batches.at(game.fingerprint);
        return batch ? static_cast<int>(batch->rules()->seats().size()) : 0;
    }

    StudiedGame lookUp(const Playtest& playtest)
    {
        std::optional<Scenario> version;
        if (!playtest.replay.empty())
            version = scenarioIfReadable(playtest.replay);
        else if (m_played && !playtest.revision.empty())
            version = m_played(playtest.revision, playtest.scenario);
        const bool known = version.has_value();
        if (!known) {
            const ProjectScenario* present = m_project.findScenario(playtest.scenario);
            version = present != nullptr ? resolve(m_project, *present) : m_subject;
        }
        const std::uint64_t fingerprint = fingerprintOf(*version);
        if (!m_batches.contains(fingerprint))
            m_batches.emplace(fingerprint, batchIfPlayable(asPlayed(std::move(*version)), m_lineup));
        return {.fingerprint = fingerprint, .versionKnown = known};
    }

    const Project& m_project;
    const Scenario& m_subject;
    const PlayedScenarios& m_played;
    Lineup m_lineup;
    std::map<std::pair<std::string, std::string>, StudiedGame> m_games; ///< by stamp or replay's scenario, and name
    std::map<std::uint64_t, std::optional<Batch>> m_batches;            ///< by fingerprint
};

std::vector<SeatTeam> usualSeatsOf(std::span<const StudiedGame> games)
{
    std::map<int, int> gamesOfCount;
    int highestWinner = 0;
    for (const StudiedGame& game : games) {
        gamesOfCount[game.playtest.seats] += game.playtest.seats > 0 ? 1 : 0;
        highestWinner = std::max(highestWinner, game.playtest.winners.empty() ? 0 : game.playtest.winners.back());
    }
    const auto usual = std::ranges::max_element(gamesOfCount, {}, [](const auto& count) { return count.second; });
    const int count = usual == gamesOfCount.end() || usual->first == 0 ? highestWinner : usual->first;
    std::vector<SeatTeam> seats;
    for (int seat = 1; seat <= count; ++seat)
        seats.push_back({seat, seat});
    return seats;
}

bool hasOtherSeats(const Playtest& playtest, int seatCount, std::span<const SeatTeam> seats)
{
    const auto isSeated = [&](int seat) { return std::ranges::find(seats, seat, &SeatTeam::seat) != seats.end(); };
    return (seatCount > 0 && seatCount != std::ssize(seats)) || !std::ranges::all_of(playtest.winners, isSeated);
}

} // namespace

PlaytestStudy studyPlaytests(const Project& project, const Scenario& scenario, const PlayedScenarios& played,
                             const Progress& progress, int threads, const Deadline& deadline)
{
    PlaytestStudy study{.fingerprint = fingerprintOf(scenario)};
    study.people = peoplesSkillOf(project, scenario, {threads, progress}, deadline);
    study.edition = editionOf(scenario.rules);
    const std::optional<Skill> skill = study.people.skill();
    if (const std::optional<Batch> batch = batchIfPlayable(scenario, skill ? lineupAt({}, *skill) : Lineup())) {
        study.seats = seatTeamsOf(*batch->rules());
        study.lineup = batch->plan().lineup;
    }
    PlayedVersions versions(project, scenario, played, study.lineup);
    for (const Playtest& playtest : *project.playtests) {
        progress.check();
        if (playtest.scenario == scenario.name)
            study.games.push_back(versions.enter(playtest));
    }
    if (study.seats.empty())
        study.seats = usualSeatsOf(study.games);
    for (StudiedGame& game : study.games)
        game.otherSeats = hasOtherSeats(game.playtest, versions.seatsOf(game), study.seats);

    const auto isUsable = [&](const StudiedGame& game) { return game.timed() || versions.wantsSimulation(game); };
    if (std::ranges::count_if(study.games, isUsable) < PlaytestStudy::fewestForPace) {
        for (const Playtest& playtest : *project.playtests) {
            progress.check();
            const ProjectScenario* other = project.findScenario(playtest.scenario);
            if (playtest.seconds && other != nullptr && other->name != scenario.name && other->rules == scenario.rules)
                study.borrowed.push_back(versions.enter(playtest));
        }
    }
    versions.simulate(study, progress, threads, deadline);
    std::erase_if(study.borrowed, std::not_fn(&StudiedGame::timed));

    study.pace = fitPace(pacedGamesOf(study));
    if (study.pace)
        study.pace->borrowed = static_cast<int>(study.borrowed.size());
    study.pace = exactPaceOr(scenario, study.pace);
    return study;
}

} // namespace hexwright::balance
