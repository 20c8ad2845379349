#pragma once

#include "edit/map_part.h"
#include "links/places.h"

#include <set>

namespace hexwright {

// How waves and triggers go along with the places that they name, for moving, deleting, pasting and symmetry.
// A trigger belongs where its occasion does or, if that names no place, each of its effects belongs where it falls.

struct Happenings {
    std::vector<Wave> waves;
    std::vector<Trigger> triggers;
};

inline Happenings happeningsOf(const ScenarioBody& scenario)
{
    return {scenario.waves, scenario.triggers};
}

void setHappenings(ScenarioBody& scenario, Happenings happenings);

using PlaceTest = std::function<bool(const Place&)>;

/// The scenario's named pieces and areas.
std::set<NamedThing> placeNamesOf(const ScenarioBody& scenario);

/// Tells the places of a part, which must outlive it. A hex without a tile is one if the part's tiles lie round it.
PlaceTest placesOn(const ScenarioBody& scenario, const MapPart& part);

/// The waves at those places, and the triggers that name one. Unless a trigger's occasion does, it comes without the
/// effects that belong elsewhere.
Happenings happeningsAt(Happenings all, const PlaceTest& isHere);

/// Without the waves, triggers and effects that name such a place. A trigger goes with its last effect.
Happenings withoutPlaces(Happenings all, const PlaceTest& isGone);

/// The same for the pieces and areas that the scenario had `before`, and has lost.
void dropOrphans(ScenarioBody& scenario, const std::set<NamedThing>& before);

/// Without the waves that `held` has, and without the effects that it has on the same occasion, each counted once.
Happenings lacking(Happenings held, Happenings wanted);

/// Appends what it lacks. So a copy of a trigger does not do again what the original does everywhere.
void addLacking(Happenings& held, Happenings wanted);

/// Whether they differ in their effects at most.
bool sameOccasion(const Trigger& a, const Trigger& b);

/// Gives waves and triggers as they are in one of a symmetry's copies. Pieces, lanes and areas must stay as they are
/// meanwhile.
class SymmetricCopier {
public:
    SymmetricCopier(const ScenarioBody& scenario, const Symmetry& symmetry, int copy)
        : m_scenario(scenario), m_symmetry(symmetry), m_copy(copy)
    {
    }

    /// Of a piece, a lane or an area.
    std::optional<std::string> twinName(const NamedThing& thing);

    /// Nothing for one that belongs to no place, or to one without a twin. Effects keep their order.
    std::optional<Wave> operator()(const Wave& wave);
    std::optional<Trigger> operator()(const Trigger& trigger);
    Happenings operator()(const Happenings& happenings);

private:
    bool haveTwins(const std::vector<Place>& places);
    Relocation relocation();

    const ScenarioBody& m_scenario;
    const Symmetry& m_symmetry;
    int m_copy;
    std::map<NamedThing, std::optional<std::string>> m_twins;
};

/// Repeats what belongs to the part in each of the symmetry's copies, in place of what belongs there.
void repeatHappenings(ScenarioBody& scenario, const MapPart& part, const Symmetry& symmetry);

} // namespace hexwright
