#pragma once

#include "edit/patch.h"
#include "links/references.h"
#include "model/ability_kinds.h"
#include "model/game_type.h"

namespace hexwright {

enum class Severity { Error, Warning };

constexpr auto namesOf(Severity /*tag*/)
{
    return std::to_array<std::string_view>({"error", "warning"});
}

struct Finding {
    std::string_view check; ///< a stable id, such as "piece.off-map"
    Severity severity = Severity::Error;
    Message message;
    std::vector<Cell> at;
    bool stopsPlay = false; ///< the rules cannot start a game with it
    /// For the project that holds the scenario as it was checked. After any edit, check again.
    std::optional<Patch> fix;
    std::optional<std::size_t> savedCheck; ///< the index of the one that fails
    /// What tells it from its check's other findings, in no language: a word for the fault, and names or seats.
    std::vector<std::string> about;
    std::vector<int> extent; ///< how bad it is, in ways that `at` does not show; each figure is worse when higher
    Holder holder;           ///< where to mend it, if that is no hex
    /// Where chance blurs the extent, the most that it may be. An acceptance holds up to that.
    std::vector<int> extentAtMost;

    /// For an acceptance to know it by. Without this, it knows only the very same sentence.
    Finding& isAbout(std::vector<std::string> subject, std::vector<int> howBad = {})
    {
        about = std::move(subject);
        extent = std::move(howBad);
        return *this;
    }
};

inline Holder holderOf(const Card& card)
{
    return {Holder::Kind::Card, 0, card.id};
}

inline Holder holderOf(const HeldAbility& held, const ScenarioBody& scenario)
{
    if (held.card != nullptr)
        return {Holder::Kind::Card, 0, held.card->id, held.position};
    return {Holder::Kind::TileType, static_cast<int>(held.tileType - scenario.tileTypes.data()), held.tileType->id,
            held.position};
}

void runCheck(const Check& check, const Scenario& scenario, std::vector<Finding>& findings);

/// The findings of every check that suits the scenario's rules and needs no game, in the checks' order.
std::vector<Finding> validate(const Scenario& scenario);

/// The first finding that stops play. It runs only the checks that can give one, none of which walks the map.
std::optional<Finding> obstacleToPlay(const Scenario& scenario);

} // namespace hexwright
