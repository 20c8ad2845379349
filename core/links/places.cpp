#include "links/places.h"

#include "model/parameter_walk.h"

namespace hexwright {
namespace {

void relocateName(std::string& name, ReferenceKind kind, const Relocation& relocation)
{
    using enum ReferenceKind;
    if (relocation.name && !name.empty() && (kind == SpawnPoint || kind == Piece || kind == Lane || kind == Area))
        name = relocation.name({kind == SpawnPoint ? Piece : kind, name});
}

void relocateSeat(Condition& condition, const Relocation& relocation)
{
    const bool asksForOne = condition.reading.of == Quantity::Seat && condition.reading.times == 1 &&
                            condition.atLeast && condition.atLeast == condition.atMost;
    if (relocation.seat && asksForOne)
        condition.atLeast = condition.atMost = relocation.seat(*condition.atLeast);
}

/// Notes each place, and changes nothing.
Relocation notingPlaces(std::vector<Place>& places)
{
    return {.name =
                [&places](const NamedThing& thing) {
                    if (thing.first != ReferenceKind::Lane)
                        places.emplace_back(thing);
                    return thing.second;
                },
            .hex = [&places](Cell cell) { return std::get<Cell>(places.emplace_back(cell)); }};
}

template <typename Thing>
std::vector<Place> placesIn(Thing thing)
{
    std::vector<Place> places;
    relocate(thing, notingPlaces(places));
    return places;
}

} // namespace

std::vector<Place> placesOf(const Wave& wave)
{
    return placesIn(wave);
}

std::vector<Place> placesOf(const Effect& effect)
{
    return placesIn(Trigger{.effects = {effect}});
}

std::vector<Place> placesOfOccasion(const Trigger& trigger)
{
    return placesIn(Trigger{.when = trigger.when, .subject = trigger.subject, .conditions = trigger.conditions});
}

void relocate(Wave& wave, const Relocation& relocation)
{
    relocateName(wave.point, ReferenceKind::SpawnPoint, relocation);
    relocateName(wave.lane, ReferenceKind::Lane, relocation);
}

void relocate(Trigger& trigger, const Relocation& relocation)
{
    forEachPart(trigger, [&]<typename Part>(Part& part) {
        for (const Parameter<Part>& parameter : parametersOf(part)) {
            if (parameter.names)
                relocateName(parameter.textIn(part), parameter.names->kind, relocation);
        }
        if constexpr (std::is_same_v<Part, Condition>)
            relocateSeat(part, relocation);
    });
    for (Effect& effect : trigger.effects) {
        if (effect.at && relocation.hex)
            effect.at = relocation.hex(*effect.at);
    }
}

} // namespace hexwright
