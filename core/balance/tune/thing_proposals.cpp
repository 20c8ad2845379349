#include "balance/tune/proposals.h"
#include "edit/copies.h"

namespace hexwright::balance {
namespace {

/// Takes a piece that lacks a twin to where another such would have one.
ProposalFamily movesToTwinPlaces(const Scenario& scenario, const std::vector<Thing>& odd, const MapImages& images)
{
    constexpr std::size_t mostPieces = 6;
    const TwinFinder twins(scenario);
    std::set<int> pieces;
    for (const Thing& thing : odd) {
        if (thing.kind != ThingKind::Terrain && pieces.size() < mostPieces)
            pieces.insert(thing.kind == ThingKind::Wave ? twins.pointOf(thing.places[0]).value_or(0) : thing.places[0]);
    }
    ProposalFamily moves;
    for (const int index : pieces) {
        const Piece& piece = scenario.pieces[index];
        for (const int other : pieces) {
            const Cell model = scenario.pieces[other].at;
            if (other == index || scenario.pieces[other].kind != piece.kind)
                continue;
            const Cell to = std::ranges::min(images, {}, [&](const Likeness& image) {
                                return distance(scenario.grid, piece.at, image.motion(model));
                            }).motion(model);
            const auto steps = static_cast<int>(cellsAlong(scenario.grid, piece.at, to).size()) - 1;
            moves.push_back({Proposal{TweakKind::MovePiece, index, 0, steps, {to}}, 1.0 / (1 + steps)});
        }
    }
    return moves;
}

void addRestorations(ProposalMixer& mixer, const Scenario& scenario, const MapImages& images)
{
    constexpr double beforeAllElse = 1000;
    constexpr std::size_t mostAtOnce = 6;
    std::vector<Thing> odd = oddThingsOf(scenario, images);
    mixer.add(movesToTwinPlaces(scenario, odd, images), weightOfCause);
    std::erase_if(odd, std::not_fn(liesOnMap));
    if (odd.empty() || odd.size() > mostAtOnce)
        return;
    mixer.add(
        {{Proposal{.kind = TweakKind::Twin, .things = odd}}, {Proposal{.kind = TweakKind::Remove, .things = odd}}},
        beforeAllElse);
    // Where twins differ, either may be the model.
    ProposalFamily singly;
    for (const Thing& thing : odd)
        singly.push_back({Proposal{.kind = TweakKind::Twin, .things = {thing}}});
    mixer.add(std::move(singly), weightOfCause / 2);
}

/// A Thing holds the twins of other sides. On a symmetric map it may have more, such as all those of a lone team.
std::vector<Thing> withMirrorImages(const Scenario& scenario, const Thing& thing, const std::vector<Thing>& all,
                                    const MapImages& images)
{
    const TwinFinder twins(scenario);
    std::vector<Thing> alike;
    std::ranges::copy_if(all, std::back_inserter(alike), [&](const Thing& other) {
        const auto liesThere = [&](const Likeness& image) {
            if (thing.kind == ThingKind::Wave)
                return std::ranges::count(other.places, twins.wave(thing.places[0], image).value_or(-1)) > 0;
            return other.at == sortedCells(transformed(thing.at, image.motion));
        };
        return &other == &thing ||
               (liesOnMap(thing) && other.kind == thing.kind && std::ranges::any_of(images, liesThere));
    });
    return alike;
}

} // namespace

bool liesOnMap(const Thing& thing)
{
    return thing.kind == ThingKind::Piece || thing.kind == ThingKind::Wave || thing.kind == ThingKind::Terrain;
}

bool isRemovable(const Thing& thing)
{
    using enum ThingKind;
    return liesOnMap(thing) || thing.kind == Rad || thing.kind == Loadout || thing.kind == DeckCard;
}

void addThingChanges(ProposalMixer& mixer, const Scenario& scenario, const Symptoms& symptoms)
{
    constexpr std::size_t mostOthers = 60;
    const MapImages nearest = nearestSymmetryOf(scenario);
    if (!nearest.empty())
        addRestorations(mixer, scenario, nearest);

    const MapImages exact = symmetriesOf(scenario);
    const std::vector<Thing> things = thingsIn(scenario);
    ProposalFamily causes;
    ProposalFamily others;
    for (const Thing& thing : things) {
        const bool isCause = std::ranges::any_of(symptoms.causes, [&](const Cause& cause) {
            return std::tie(cause.thing.kind, cause.thing.id, cause.thing.at) ==
                   std::tie(thing.kind, thing.id, thing.at);
        });
        if (!isRemovable(thing) || (!isCause && others.size() >= mostOthers))
            continue;
        ProposalFamily& family = isCause ? causes : others;
        const double weight = symptoms.unevenSeats && !thing.isSuspect() ? 0.1 : 1;
        family.push_back(
            {Proposal{.kind = TweakKind::Remove, .things = withMirrorImages(scenario, thing, things, exact)}, weight});
        if (!nearest.empty() && liesOnMap(thing) && thing.twins == Twins::None)
            family.push_back({Proposal{.kind = TweakKind::Twin, .things = {thing}}});
    }
    mixer.add(std::move(causes), 4 * weightOfCause);
    mixer.add(std::move(others), 1.5);
}

} // namespace hexwright::balance
