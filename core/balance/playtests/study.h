#pragma once

#include "balance/pace.h"
#include "balance/playtests/likeness.h"
#include "balance/result.h"
#include "balance/time_limit.h"
#include "model/project.h"
#include "serial/kept_replay.h"

namespace hexwright::balance {

/// A scenario as the revision with that stamp had it, or nothing. store/played_scenarios.h makes one.
using PlayedScenarios = std::function<std::optional<Scenario>(const std::string& stamp, const std::string& scenario)>;

/// A playtest, and what is known of the scenario as it was played.
struct StudiedGame {
    Playtest playtest;
    std::uint64_t fingerprint = 0;
    bool versionKnown = false; ///< if not, the project's present scenario stands in
    bool otherSeats = false;   ///< more or fewer played than the study has seats
    /// The bots' mean length, if it has minutes and no rounds of its own.
    std::optional<Estimate> simulatedRounds;
    /// Null without a replay.
    std::shared_ptr<const KeptAccount> account;
    /// As seatBit(). Bots take no time and play their own way, so a game with any is no measure of games among people.
    std::uint32_t botSeats = 0;

    /// People alone played it. It has minutes, and rounds of either kind.
    [[nodiscard]] bool timed() const
    {
        return botSeats == 0 && playtest.seconds && (playtest.rounds || simulatedRounds);
    }
};

/// What a project's playtests say about one scenario.
struct PlaytestStudy {
    static constexpr int fewestForPace = 3;

    std::uint64_t fingerprint = 0;     ///< of the scenario that was asked about
    std::vector<SeatTeam> seats;       ///< if it cannot be played, as many as most of its playtests had
    std::vector<StudiedGame> games;    ///< its own
    std::vector<StudiedGame> borrowed; ///< timed games of other scenarios of its rules, if its own are too few
    Lineup lineup;                     ///< that played the simulated lengths: the people's skill, if that is known
    std::optional<Pace> pace;          ///< nothing if there are too few; see atPeoplesSkill()
    PeoplesSkill people;
    int edition = 1; ///< of the scenario's rules and bots

    [[nodiscard]] bool empty() const { return games.empty() && people.replays.empty(); }
    [[nodiscard]] bool inRealTime() const { return pace && pace->exact; }
};

/// `scenario` is the project's of that name, or a variant of it. `played` may be empty. It compares the choices of new
/// replays, and plays games only for
/// playtests with minutes and no rounds, once for each version. Throws as meanRoundsOf() does, and no Error.
PlaytestStudy studyPlaytests(const Project& project, const Scenario& scenario, const PlayedScenarios& played,
                             const Progress& progress = {}, int threads = 1, const Deadline& deadline = {});

} // namespace hexwright::balance
