#include "validate/validate.h"

#include "model/board_facts.h"
#include "model/board_games.h"
#include "validate/checks.h"

namespace hexwright {
namespace {

enum class Weight { Warning, Error, StopsPlay };

/// The rules that a check suits. Walks are any rules in which things walk from place to place.
enum class Suits { All, Walks, Arena, Territory, ArenaAndTerritory, BoardGames };

bool applies(Suits suits, const ScenarioBody& scenario)
{
    if (suits == Suits::BoardGames || isBoardGame(scenario.rules))
        return isBoardGame(scenario.rules) && (suits == Suits::BoardGames || suits == Suits::All);
    if (isEngineLayout(scenario))
        return suits == Suits::All || suits == Suits::Walks;
    switch (scenario.rules) {
    case Rules::Arena: return suits != Suits::Territory;
    case Rules::Territory: return suits != Suits::Arena;
    default: return true; // any other layout may be meant for either
    }
}

struct Check {
    std::string_view id;
    Weight weight;
    void (*run)(const Scenario&, const checks::Report&);
    Suits suits = Suits::All;
};

constexpr auto allChecks = std::to_array<Check>({
    {"board.wrong-grid", Weight::StopsPlay, checks::boardWrongGrid, Suits::BoardGames},
    {"board.too-large", Weight::StopsPlay, checks::boardTooLarge, Suits::BoardGames},
    {"board.piece-seat", Weight::StopsPlay, checks::boardPieceSeat, Suits::BoardGames},
    {"board.cache-pieces", Weight::StopsPlay, checks::boardCachePieces, Suits::BoardGames},
    {"board.unused-pieces", Weight::Warning, checks::boardUnusedPieces, Suits::BoardGames},
    {"board.side-empty", Weight::Warning, checks::boardSideEmpty, Suits::BoardGames},
    {"piece.off-map", Weight::StopsPlay, checks::pieceOffMap},
    {"piece.overlap", Weight::StopsPlay, checks::pieceOverlap},
    {"piece.no-card", Weight::StopsPlay, checks::pieceNoCard},
    {"piece.duplicate-name", Weight::Warning, checks::pieceDuplicateName},
    {"piece.not-a-swarm", Weight::Warning, checks::pieceNotASwarm},
    {"card.unknown", Weight::StopsPlay, checks::cardUnknown},
    {"card.wrong-kind", Weight::Warning, checks::cardWrongKind},
    {"card.evolution-cycle", Weight::Error, checks::cardEvolutionCycle},
    {"card.damage-range", Weight::Warning, checks::cardDamageRange},
    {"card.unknown-tile-type", Weight::Error, checks::cardUnknownTileType},
    {"wave.unknown-point", Weight::StopsPlay, checks::waveUnknownPoint},
    {"wave.unknown-lane", Weight::Error, checks::waveUnknownLane},
    {"trigger.unknown-subject", Weight::Error, checks::triggerUnknownSubject},
    {"threshold.unusable", Weight::Warning, checks::thresholdUnusable},
    {"map.disconnected", Weight::Error, checks::mapDisconnected, Suits::Walks},
    {"start.near-edge", Weight::Error, checks::startNearEdge, Suits::ArenaAndTerritory},
    {"start.ring-special", Weight::Error, checks::startRingSpecial, Suits::ArenaAndTerritory},
    {"start.too-close", Weight::Error, checks::startTooClose, Suits::ArenaAndTerritory},
    {"start.seats", Weight::Error, checks::startSeats, Suits::ArenaAndTerritory},
    {"spawner.boxed-in", Weight::Error, checks::spawnerBoxedIn, Suits::Arena},
    {"lane.broken", Weight::Error, checks::laneBroken, Suits::Walks},
    {"lane.count", Weight::Warning, checks::laneCount, Suits::Territory},
    {"lane.nexus-missing", Weight::Warning, checks::laneNexusMissing, Suits::Territory},
    {"seat.unfair", Weight::Warning, checks::seatUnfair, Suits::Walks},
});

void runCheck(const Check& check, const Scenario& scenario, std::vector<Finding>& findings)
{
    const Finding blank{.check = check.id,
                        .severity = check.weight == Weight::Warning ? Severity::Warning : Severity::Error,
                        .stopsPlay = check.weight == Weight::StopsPlay};
    if (applies(check.suits, scenario))
        check.run(scenario, {blank, findings});
}

} // namespace

std::vector<Finding> validate(const Scenario& scenario)
{
    std::vector<Finding> findings;
    for (const Check& check : allChecks)
        runCheck(check, scenario, findings);
    return findings;
}

std::optional<Finding> obstacleToPlay(const Scenario& scenario)
{
    std::vector<Finding> findings;
    for (const Check& check : allChecks) {
        if (check.weight == Weight::StopsPlay)
            runCheck(check, scenario, findings);
        if (!findings.empty())
            return std::move(findings.front());
    }
    return std::nullopt;
}

} // namespace hexwright
