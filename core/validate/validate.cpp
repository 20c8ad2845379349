#include "validate/validate.h"

#include "validate/checks.h"

namespace hexwright {
namespace {

enum class Weight { Warning, Error, StopsPlay };

struct Check {
    std::string_view id;
    Weight weight;
    void (*run)(const Scenario&, const checks::Report&);
};

constexpr auto allChecks = std::to_array<Check>({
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
});

} // namespace

std::vector<Finding> validate(const Scenario& scenario)
{
    std::vector<Finding> findings;
    for (const Check& check : allChecks) {
        const Severity severity = check.weight == Weight::Warning ? Severity::Warning : Severity::Error;
        check.run(scenario, [&](Message message, std::vector<Cell> at) {
            findings.push_back(
                {check.id, severity, std::move(message), std::move(at), check.weight == Weight::StopsPlay});
        });
    }
    return findings;
}

} // namespace hexwright
