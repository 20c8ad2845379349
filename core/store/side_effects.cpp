#include "store/side_effects.h"

#include "edit/names.h"
#include "links/effect_lists.h"
#include "store/scenario_merge.h"
#include "validate/validate.h"

namespace hexwright {
namespace {

/// One scenario in the four projects. It is empty in one that lacks it.
struct MergedScenario {
    Scenario base;
    Scenario ours;
    Scenario theirs;
    Scenario merged;
};

/// The things on a map that something names and that are not there, each with the first that names it.
std::map<std::pair<ReferenceKind, std::string>, Message> missingNamesIn(const Scenario& scenario)
{
    using enum ReferenceKind;
    std::map<ReferenceKind, NameSet> known;
    for (const ReferenceKind kind : {Lane, Area, Piece, SpawnPoint, TileType})
        known[kind] = namesOfKind(scenario, kind);
    std::map<std::pair<ReferenceKind, std::string>, Message> missing;
    forEachReference(scenario, [&](const std::string& name, const Reference& reference) {
        if (known.contains(reference.kind) && !known[reference.kind].contains(name))
            missing.emplace(std::pair(reference.kind, name), reference.holderText());
    });
    return missing;
}

void noticeLostNames(const MergedScenario& scenario, Notices& notices)
{
    auto before = missingNamesIn(scenario.ours);
    before.merge(missingNamesIn(scenario.theirs));
    for (const auto& [thing, holder] : missingNamesIn(scenario.merged)) {
        if (!before.contains(thing))
            notices.push_back({Message::tr("in the scenario “%1”, %2 names “%3”, which is no longer there")
                                   .arg(scenario.merged.name)
                                   .arg(holder)
                                   .arg(thing.second)});
    }
}

/// A type that one side deleted stays if the other has painted with it.
void noticeKeptTileTypes(const MergedScenario& scenario, Notices& notices)
{
    if (scenario.ours.name.empty() || scenario.theirs.name.empty())
        return;
    for (const TileType& type : scenario.base.tileTypes) {
        const auto isIn = [&](const Scenario& side) {
            return std::ranges::count(side.tileTypes, type.id, &TileType::id) != 0;
        };
        if (!isIn(scenario.merged) || isIn(scenario.ours) == isIn(scenario.theirs))
            continue;
        Message cause = Message::tr("%1 is kept: one side deleted it while the other changed or used it")
                            .arg(Message::tr("the tile type “%1”").arg(type.id));
        if (std::ranges::none_of(notices,
                                 [&](const Diagnostic& told) { return told.cause.english() == cause.english(); }))
            notices.push_back({std::move(cause)});
    }
}

/// A card that scenarios share cannot be held back for the one whose map has another layout.
void noticeStrayHexes(const MergedScenario& scenario, Notices& notices)
{
    for (const Card& card : scenario.merged.cards) {
        const std::vector<Cell> hexes = hexesNamedBy(card);
        const auto hasThem = [&](const Scenario& side) {
            const auto found = std::ranges::find(side.cards, card.id, &Card::id);
            return found != side.cards.end() && hexesNamedBy(*found) == hexes;
        };
        const auto fits = [&](const Scenario& side) {
            return hasThem(side) && !coordinatesHaveShifted(side, scenario.merged);
        };
        if (!hexes.empty() && (hasThem(scenario.ours) || hasThem(scenario.theirs)) && !fits(scenario.ours) &&
            !fits(scenario.theirs))
            notices.push_back(
                {Message::tr("in the scenario “%1”, the card “%2” names the hex %3 of a map that one side "
                             "has laid out anew")
                     .arg(scenario.merged.name)
                     .arg(card.id)
                     .arg(cellText(hexes.front()))});
    }
}

void noticeNewObstacle(const MergedScenario& scenario, Notices& notices)
{
    const auto wasStopped = [](const Scenario& side) { return !side.name.empty() && obstacleToPlay(side); };
    if (const auto obstacle = obstacleToPlay(scenario.merged);
        obstacle && !wasStopped(scenario.ours) && !wasStopped(scenario.theirs))
        notices.push_back({Message::tr("in the scenario “%1”, the changes of both sides together stop play: %2")
                               .arg(scenario.merged.name)
                               .arg(obstacle->message)});
}

} // namespace

void noticeSideEffects(const Project& base, const Project& ours, const Project& theirs, const Project& merged,
                       Notices& notices)
{
    for (const Shared<ProjectScenario>& now : merged.scenarios) {
        const auto in = [&](const Project& project) {
            const ProjectScenario* held = project.findScenario(now->name);
            return held == nullptr ? Scenario() : resolve(project, *held);
        };
        const MergedScenario scenario{in(base), in(ours), in(theirs), in(merged)};
        noticeLostNames(scenario, notices);
        noticeKeptTileTypes(scenario, notices);
        noticeStrayHexes(scenario, notices);
        noticeNewObstacle(scenario, notices);
    }
}

} // namespace hexwright
