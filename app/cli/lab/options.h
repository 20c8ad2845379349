#pragma once

#include "balance/playtests/lengths.h"
#include "cli/game_options.h"
#include "cli/source.h"
#include "sim/playback.h"

namespace hexwright::cli {

inline const CliParameter gamesOption{"--games", "N", Message::tr("How many games; 1000 unless given")};
inline const CliParameter skillsFlag{"--skills",
                                     Message::tr("Also plays the games as novices, regular players and experts")};
inline const CliParameter expertGamesOption{
    "--expert-games", "N",
    Message::tr("How many games the experts of --skills play; a twentieth of the others’ unless given")};
inline const CliParameter heroesOption{
    "--heroes", "A,B", Message::tr("For each seat a hero, or what else its start offers; a shorter list repeats")};
inline const CliParameter rotateOption{"--rotate", "WHAT",
                                       Message::tr("Moves “bots”, “heroes” or “bots,heroes” on by one seat each game"),
                                       CliParameter::Repeated};
inline const CliParameter threadsOption{"--threads", "T",
                                        Message::tr("How many games to play at once; it never changes the result")};
inline const CliParameter shardOption{"--shard", "I/N",
                                      Message::tr("Plays only part I of N, counted from 0, for “merge”")};
inline const CliParameter paceOption{"--minutes-per-round", "M",
                                     Message::tr("Assumes this pace in place of the playtests’")};
inline const CliParameter minutesBandOption{
    "--minutes", "A..B", Message::tr("The target for the average minutes, in place of the scenario’s")};
inline const CliParameter roundsBandOption{
    "--rounds", "A..B", Message::tr("The target for the average rounds, in place of the scenario’s")};
inline const CliParameter resultOption{"-o,--output", "FILE",
                                       Message::tr("Also writes the result as .json, .csv or .html")};
inline const CliParameter checkFlag{
    "--check", Message::tr("Exits with 1 if a target is missed, or in a sweep if no variation meets them")};
inline const CliParameter noKeepFlag{"--no-keep", Message::tr("Does not keep the result in the project")};

/// Makes the starts offer those of --heroes, and returns the seats' picks. Without that option it does nothing.
std::vector<SeatPick> offerHeroes(Scenario& scenario, const Arguments& arguments);

/// From --seed, --games, --bots, --heroes, --rotate, --skills and --expert-games, where the command has them.
balance::Plan planFrom(const Arguments& arguments);
int threadsFrom(const Arguments& arguments);
balance::Shard shardFrom(const Arguments& arguments);
std::optional<Band> bandFrom(const Arguments& arguments, const CliParameter& option, std::optional<Band> usual = {});

/// A scenario whose games are to be played, and where it came from.
struct InputScenario {
    Scenario scenario;
    QString path;
    std::optional<Project> project; ///< if that is what the path holds
    std::string revision;           ///< its stamp, unless there is no project or an option has changed the scenario
};

/// Every scenario of SOURCE, or the one that --scenario names. Honours --set, and brings in the project's heroes that
/// --heroes or a sweep's `vary` name.
std::vector<InputScenario> readInputScenarios(const Arguments& arguments);
/// Throws an Error that names the choices if there are several.
InputScenario readInputScenario(const Arguments& arguments, std::span<const std::string> vary = {});

/// From --minutes-per-round.
std::optional<balance::Pace> assumedPace(const Arguments& arguments);
/// That in place of a result's own, which still says whose rounds count.
std::optional<balance::Pace> withAssumedMinutes(const std::optional<balance::Pace>& pace, const Arguments& arguments);
/// From --minutes-per-round, or else from the project's playtests if they are enough; at the skill of its people, for
/// the bots that the arguments name. Throws Cancelled.
std::optional<balance::Pace> paceOf(const InputScenario& input, const Arguments& arguments,
                                    balance::PacedGames games = balance::PacedGames::OfVariants,
                                    const Progress& progress = {}, const balance::Deadline& deadline = {});

} // namespace hexwright::cli
