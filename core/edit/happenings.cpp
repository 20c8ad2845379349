#include "edit/happenings.h"

#include "edit/copies.h"
#include "edit/lane_taking.h"

namespace hexwright {
namespace {

bool namesAny(const auto& thing, const PlaceTest& test)
{
    return std::ranges::any_of(placesOf(thing), test);
}

bool firesAt(const Trigger& trigger, const PlaceTest& test)
{
    return std::ranges::any_of(placesOfOccasion(trigger), test);
}

bool anyPlace(const Place& /*place*/)
{
    return true;
}

template <typename Thing>
bool takeOne(std::vector<Thing>& things, const Thing& wanted)
{
    const auto found = std::ranges::find(things, wanted);
    if (found == things.end())
        return false;
    things.erase(found);
    return true;
}

bool takeEffect(std::vector<Trigger>& triggers, const Trigger& occasion, const Effect& effect)
{
    return std::ranges::any_of(
        triggers, [&](Trigger& held) { return sameOccasion(held, occasion) && takeOne(held.effects, effect); });
}

bool hasOccasion(const std::vector<Trigger>& triggers, const Trigger& occasion)
{
    return std::ranges::any_of(triggers, [&](const Trigger& held) { return sameOccasion(held, occasion); });
}

/// A trigger goes with its last effect.
void eraseEffects(std::vector<Trigger>& triggers, const std::function<bool(const Trigger&, const Effect&)>& goes)
{
    std::vector<Trigger> kept;
    for (Trigger& trigger : triggers) {
        const auto lost = std::erase_if(trigger.effects, [&](const Effect& effect) { return goes(trigger, effect); });
        if (lost == 0 || !trigger.effects.empty())
            kept.push_back(std::move(trigger));
    }
    triggers = std::move(kept);
}

/// One that lies on itself is its own twin, whatever else lies there.
template <typename Region>
std::optional<std::string> twinNameIn(const std::vector<Region>& regions, const std::string& name, const Isometry& way)
{
    const auto own = std::ranges::find(regions, name, &Region::name);
    if (own == regions.end())
        return std::nullopt;
    if (sameCourse(*own, transformed(*own, way, Tiling(way.grid))))
        return name;
    const auto twin = twinOf(regions, *own, way);
    return twin ? std::optional(regions[*twin].name) : std::nullopt;
}

std::optional<std::string> twinNameIn(const std::vector<Piece>& pieces, const std::string& name, const Isometry& way)
{
    const auto own = std::ranges::find(pieces, name, &Piece::name);
    const auto twin = std::ranges::find_if(pieces, [&](const Piece& piece) {
        return own != pieces.end() && piece.kind == own->kind && piece.at == way(own->at) && !piece.name.empty();
    });
    return twin == pieces.end() ? std::nullopt : std::optional(twin->name);
}

/// Takes out what belongs to the places that are copied onto, unless it is `wanted`.
void giveWay(Happenings& all, Happenings wanted, const PlaceTest& isTarget)
{
    std::erase_if(all.waves,
                  [&](const Wave& wave) { return namesAny(wave, isTarget) && !takeOne(wanted.waves, wave); });
    std::erase_if(all.triggers, [&](const Trigger& trigger) {
        return firesAt(trigger, isTarget) && !hasOccasion(wanted.triggers, trigger);
    });
    eraseEffects(all.triggers, [&](const Trigger& trigger, const Effect& effect) {
        const bool belongs = firesAt(trigger, anyPlace) ? firesAt(trigger, isTarget) : namesAny(effect, isTarget);
        return belongs && !takeEffect(wanted.triggers, trigger, effect);
    });
}

} // namespace

void setHappenings(ScenarioBody& scenario, Happenings happenings)
{
    scenario.waves = std::move(happenings.waves);
    scenario.triggers = std::move(happenings.triggers);
}

std::set<NamedThing> placeNamesOf(const ScenarioBody& scenario)
{
    std::set<NamedThing> names;
    for (const Piece& piece : scenario.pieces)
        names.emplace(ReferenceKind::Piece, piece.name);
    for (const Area& area : scenario.areas)
        names.emplace(ReferenceKind::Area, area.name);
    return names;
}

PlaceTest placesOn(const ScenarioBody& scenario, const MapPart& part)
{
    std::set<NamedThing> names;
    for (const int piece : part.pieces)
        names.emplace(ReferenceKind::Piece, scenario.pieces[piece].name);
    for (const int area : part.areas)
        names.emplace(ReferenceKind::Area, scenario.areas[area].name);
    return [names = std::move(names), &part, tiles = scenario.tiles, tiling = scenario.tiling(),
            frame = std::optional<CellBox>()](const Place& place) mutable {
        if (const auto* thing = std::get_if<NamedThing>(&place))
            return names.contains(*thing);
        const Cell cell = std::get<Cell>(place);
        if (tiles.contains(cell))
            return std::ranges::binary_search(part.tiles, cell);
        if (std::ssize(part.tiles) == tiles.size())
            return true;
        if (!frame) {
            frame.emplace();
            for (const Cell each : part.tiles)
                frame->include(screenCell(tiling, each));
        }
        return frame->contains(screenCell(tiling, cell));
    };
}

Happenings happeningsAt(Happenings all, const PlaceTest& isHere)
{
    const PlaceTest here = std::cref(isHere);
    const auto fallsHere = [&](const Effect& effect) { return namesAny(effect, here); };
    std::erase_if(all.waves, [&](const Wave& wave) { return !namesAny(wave, here); });
    std::erase_if(all.triggers, [&](const Trigger& trigger) {
        return !firesAt(trigger, here) && std::ranges::none_of(trigger.effects, fallsHere);
    });
    eraseEffects(all.triggers, [&](const Trigger& trigger, const Effect& effect) {
        return !firesAt(trigger, here) && namesAny(effect, anyPlace) && !fallsHere(effect);
    });
    return all;
}

Happenings withoutPlaces(Happenings all, const PlaceTest& isGone)
{
    const PlaceTest gone = std::cref(isGone);
    std::erase_if(all.waves, [&](const Wave& wave) { return namesAny(wave, gone); });
    std::erase_if(all.triggers, [&](const Trigger& trigger) { return firesAt(trigger, gone); });
    eraseEffects(all.triggers,
                 [&](const Trigger& /*trigger*/, const Effect& effect) { return namesAny(effect, gone); });
    return all;
}

void dropOrphans(ScenarioBody& scenario, const std::set<NamedThing>& before)
{
    const std::set<NamedThing> now = placeNamesOf(scenario);
    setHappenings(scenario, withoutPlaces(happeningsOf(scenario), [&](const Place& place) {
                      const auto* thing = std::get_if<NamedThing>(&place);
                      return thing != nullptr && before.contains(*thing) && !now.contains(*thing);
                  }));
}

Happenings lacking(Happenings held, Happenings wanted)
{
    std::erase_if(wanted.waves, [&](const Wave& wave) { return takeOne(held.waves, wave); });
    std::erase_if(wanted.triggers, [&](const Trigger& trigger) {
        return trigger.effects.empty() && hasOccasion(held.triggers, trigger);
    });
    eraseEffects(wanted.triggers, [&](const Trigger& trigger, const Effect& effect) {
        return takeEffect(held.triggers, trigger, effect);
    });
    return wanted;
}

void addLacking(Happenings& held, Happenings wanted)
{
    Happenings more = lacking(held, std::move(wanted));
    std::ranges::move(more.waves, std::back_inserter(held.waves));
    std::ranges::move(more.triggers, std::back_inserter(held.triggers));
}

bool sameOccasion(const Trigger& a, const Trigger& b)
{
    return std::tie(a.when, a.number, a.subject, a.repeat, a.conditions) ==
           std::tie(b.when, b.number, b.subject, b.repeat, b.conditions);
}

std::optional<std::string> SymmetricCopier::twinName(const NamedThing& thing)
{
    const auto [known, isNew] = m_twins.try_emplace(thing);
    const Isometry& way = m_symmetry.copies()[m_copy];
    if (!isNew)
        return known->second;
    if (thing.first == ReferenceKind::Lane)
        return known->second = twinNameIn(m_scenario.lanes, thing.second, way);
    if (thing.first == ReferenceKind::Area)
        return known->second = twinNameIn(m_scenario.areas, thing.second, way);
    return known->second = twinNameIn(m_scenario.pieces, thing.second, way);
}

std::optional<Wave> SymmetricCopier::operator()(const Wave& wave)
{
    if (wave.point.empty() || !haveTwins(placesOf(wave)))
        return std::nullopt;
    Wave image = wave;
    relocate(image, relocation());
    retakeLane(m_scenario, wave, image);
    return image;
}

std::optional<Trigger> SymmetricCopier::operator()(const Trigger& trigger)
{
    const bool hasPlace = firesAt(trigger, anyPlace) || std::ranges::any_of(trigger.effects, [](const Effect& effect) {
                              return namesAny(effect, anyPlace);
                          });
    if (!hasPlace || !haveTwins(placesOfOccasion(trigger)))
        return std::nullopt;
    Trigger image = trigger;
    relocate(image, relocation());
    for (std::size_t i = 0; i < image.effects.size(); ++i) {
        // Where its point has no twin, the lane that leads from there is still the right one.
        if (!image.effects[i].point.empty() && !twinName({ReferenceKind::Piece, trigger.effects[i].point}))
            image.effects[i].lane = trigger.effects[i].lane;
        retakeLane(m_scenario, trigger.effects[i], image.effects[i]);
    }
    return image;
}

Happenings SymmetricCopier::operator()(const Happenings& happenings)
{
    Happenings images;
    for (const Wave& wave : happenings.waves) {
        if (auto image = (*this)(wave))
            images.waves.push_back(std::move(*image));
    }
    for (const Trigger& trigger : happenings.triggers) {
        if (auto image = (*this)(trigger))
            images.triggers.push_back(std::move(*image));
    }
    return images;
}

bool SymmetricCopier::haveTwins(const std::vector<Place>& places)
{
    return std::ranges::all_of(places, [&](const Place& place) {
        return std::holds_alternative<Cell>(place) || twinName(std::get<NamedThing>(place));
    });
}

Relocation SymmetricCopier::relocation()
{
    return {.name = [this](const NamedThing& thing) { return twinName(thing).value_or(thing.second); },
            .hex = m_symmetry.copies()[m_copy],
            .seat = [this](int seat) { return m_symmetry.seatIn(m_copy, seat); }};
}

void repeatHappenings(ScenarioBody& scenario, const MapPart& part, const Symmetry& symmetry)
{
    const PlaceTest onPart = placesOn(scenario, part);
    const PlaceTest isOriginal = std::cref(onPart);
    std::vector<SymmetricCopier> copiers;
    for (int copy = 1; copy < symmetry.count(); ++copy)
        copiers.emplace_back(scenario, symmetry, copy);
    const auto isTarget = [&](const Place& place) {
        const auto* thing = std::get_if<NamedThing>(&place);
        const auto leadsToOriginal = [&](int copy) {
            if (thing == nullptr)
                return isOriginal(symmetry.copies()[copy](std::get<Cell>(place)));
            const auto twin = copiers[copy - 1].twinName(*thing);
            return twin && isOriginal(NamedThing(thing->first, *twin));
        };
        bool found = false;
        for (int copy = 1; copy < symmetry.count() && !found; ++copy)
            found = leadsToOriginal(copy);
        return found && !isOriginal(place);
    };

    Happenings all = happeningsOf(scenario);
    Happenings originals = happeningsAt(all, isOriginal);
    std::erase_if(originals.triggers,
                  [&](const Trigger& trigger) { return firesAt(trigger, anyPlace) && !firesAt(trigger, isOriginal); });
    Happenings wanted = originals;
    for (SymmetricCopier& copier : copiers)
        addLacking(wanted, copier(originals));
    giveWay(all, wanted, isTarget);
    addLacking(all, std::move(wanted));
    setHappenings(scenario, std::move(all));
}

} // namespace hexwright
