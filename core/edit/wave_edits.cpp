#include "edit/wave_edits.h"

#include "edit/happenings.h"
#include "edit/lane_taking.h"
#include "edit/scenario_edits.h"

namespace hexwright {
namespace {

template <typename Thing>
auto& happeningList(auto& holder)
{
    if constexpr (std::is_same_v<Thing, Wave>)
        return holder.waves;
    else
        return holder.triggers;
}

/// For each of the symmetry's copies, what it adds to the thing and to the earlier copies, if anything.
template <typename Thing>
std::vector<std::optional<Thing>> symmetricCopiesOf(const ScenarioBody& scenario, const Thing& thing,
                                                    const Symmetry& symmetry)
{
    Happenings original;
    happeningList<Thing>(original) = {thing};
    Happenings all = original;
    std::vector<std::optional<Thing>> copies{thing};
    for (int copy = 1; copy < symmetry.count(); ++copy) {
        const std::size_t known = happeningList<Thing>(all).size();
        addLacking(all, SymmetricCopier(scenario, symmetry, copy)(original));
        const std::vector<Thing>& list = happeningList<Thing>(all);
        copies.push_back(list.size() > known ? std::optional(list.back()) : std::nullopt);
    }
    return copies;
}

// Where twins fire on the same occasion, only one of them has the effects that are the same in both places, such as a
// message. Those are its own, and are no part of the copy that it stands for.

/// The effects that a twin has beyond that copy, or nothing if it lacks some of the copy's.
std::optional<Trigger> surplusOf(const Trigger& twin, const Trigger& copy)
{
    if (!sameOccasion(twin, copy) || !lacking({.triggers = {twin}}, {.triggers = {copy}}).triggers.empty())
        return std::nullopt;
    const std::vector<Trigger> more = lacking({.triggers = {copy}}, {.triggers = {twin}}).triggers;
    Trigger surplus = twin;
    surplus.effects = more.empty() ? std::vector<Effect>() : more.front().effects;
    return surplus;
}

bool standsFor(const ScenarioBody& /*scenario*/, const Wave& twin, const Wave& copy, const Symmetry& /*symmetry*/)
{
    return twin == copy;
}

bool standsFor(const ScenarioBody& scenario, const Trigger& twin, const Trigger& copy, const Symmetry& symmetry)
{
    const std::optional<Trigger> surplus = surplusOf(twin, copy);
    if (!surplus || surplus->effects.empty())
        return surplus.has_value();
    for (int other = 1; other < symmetry.count(); ++other) {
        if (SymmetricCopier(scenario, symmetry, other)(*surplus).value_or(*surplus) == *surplus)
            return true;
    }
    return false;
}

/// What becomes of a twin that stood for `was`, where the copy is `now`.
std::vector<Wave> renewed(const Wave& /*twin*/, const Wave& /*was*/, const std::optional<Wave>& now)
{
    return now ? std::vector{*now} : std::vector<Wave>();
}

std::vector<Trigger> renewed(const Trigger& twin, const Trigger& was, const std::optional<Trigger>& now)
{
    const Trigger own = surplusOf(twin, was).value_or(Trigger());
    if (own.effects.empty() || !now)
        return now ? std::vector{*now} : std::vector<Trigger>(own.effects.empty() ? 0 : 1, own);
    // On an occasion of one place, its own effects would favour that place.
    const bool isPlaceless =
        placesOfOccasion(twin).empty() && placesOfOccasion(*now).empty() &&
        std::ranges::all_of(own.effects, [](const Effect& each) { return placesOf(each).empty(); });
    if (!isPlaceless && !sameOccasion(twin, *now))
        return {*now, own};
    Trigger joined = *now;
    const auto ownFirst = std::ranges::mismatch(twin.effects, own.effects).in2;
    joined.effects.insert(joined.effects.begin(), own.effects.begin(), ownFirst);
    joined.effects.insert(joined.effects.end(), ownFirst, own.effects.end());
    return {joined};
}

/// For each of the `copies` but the first, the index of the thing that stands for it. Of several things that are equal,
/// the second has the second twin.
template <typename Thing>
std::vector<std::optional<int>> twinsByCopy(const ScenarioBody& scenario, int index,
                                            const std::vector<std::optional<Thing>>& copies, const Symmetry& symmetry)
{
    const std::vector<Thing>& list = happeningList<Thing>(scenario);
    const auto rank = std::count(list.begin(), list.begin() + index, list[index]);
    std::vector<std::optional<int>> twins(copies.size());
    for (std::size_t copy = 1; copy < copies.size(); ++copy) {
        std::vector<std::pair<bool, int>> found; // the exact ones first
        for (int other = 0; copies[copy] && other < std::ssize(list); ++other) {
            if (other != index && standsFor(scenario, list[other], *copies[copy], symmetry))
                found.emplace_back(list[other] != *copies[copy], other);
        }
        std::ranges::sort(found);
        if (rank < std::ssize(found))
            twins[copy] = found[rank].second;
    }
    return twins;
}

template <typename Thing>
std::vector<int> twinIndices(const ScenarioBody& scenario, int index, const Symmetry& symmetry)
{
    std::set<int> indices;
    const auto copies = symmetricCopiesOf(scenario, happeningList<Thing>(scenario).at(index), symmetry);
    for (const std::optional<int> twin : twinsByCopy(scenario, index, copies, symmetry)) {
        if (twin)
            indices.insert(*twin);
    }
    return {indices.begin(), indices.end()};
}

template <typename Thing>
void addWithTwins(ScenarioBody& scenario, const Thing& thing, const Symmetry& symmetry)
{
    for (std::optional<Thing>& copy : symmetricCopiesOf(scenario, thing, symmetry)) {
        if (copy)
            happeningList<Thing>(scenario).push_back(std::move(*copy));
    }
}

/// Makes each thing its replacement, or removes it, and its twins likewise. One that was missing stays so.
template <typename Thing>
void replaceWithTwins(ScenarioBody& scenario, const std::map<int, std::optional<Thing>>& replacements,
                      const Symmetry& symmetry)
{
    std::vector<Thing>& list = happeningList<Thing>(scenario);
    std::map<int, std::vector<Thing>, std::greater<>> changed;
    std::vector<Thing> added;
    for (const auto& [index, thing] : replacements) {
        changed[index] = thing ? std::vector{*thing} : std::vector<Thing>();
        const std::vector<std::optional<Thing>> was = symmetricCopiesOf(scenario, list.at(index), symmetry);
        const std::vector<std::optional<int>> twins = twinsByCopy(scenario, index, was, symmetry);
        const std::vector<std::optional<Thing>> now =
            thing ? symmetricCopiesOf(scenario, *thing, symmetry) : std::vector<std::optional<Thing>>(was.size());
        for (std::size_t copy = 1; copy < was.size(); ++copy) {
            if (twins[copy])
                changed.emplace(*twins[copy], renewed(list[*twins[copy]], *was[copy], now[copy]));
            else if (!was[copy] && now[copy])
                added.push_back(*now[copy]);
        }
    }
    for (const auto& [index, things] : changed) {
        if (things.empty()) {
            list.erase(list.begin() + index);
            continue;
        }
        list[index] = things.front();
        added.insert(added.end(), things.begin() + 1, things.end());
    }
    std::ranges::move(added, std::back_inserter(list));
}

template <typename Thing>
Patch removeWithTwins(std::string scenario, Message title, const std::vector<int>& indices, Symmetry symmetry)
{
    std::map<int, std::optional<Thing>> doomed;
    for (const int index : indices)
        doomed[index];
    return changeScenario(std::move(scenario), std::move(title),
                          [doomed = std::move(doomed), symmetry = std::move(symmetry)](ProjectScenario& edited) {
                              replaceWithTwins(edited, doomed, symmetry);
                          });
}

/// For each effect that is new or changed. One is changed if it has taken another's place in the list.
void retakeLanes(const ScenarioBody& scenario, const Trigger& before, Trigger& after)
{
    for (std::size_t i = 0; i < after.effects.size(); ++i) {
        Effect& effect = after.effects[i];
        const bool isChanged = before.effects.size() == after.effects.size() && before.effects[i].kind == effect.kind;
        if (std::ranges::count(before.effects, effect) < std::ranges::count(after.effects, effect))
            retakeLane(scenario, isChanged ? before.effects[i] : Effect(), effect);
    }
}

/// Those that `others` lacks, each counted once.
std::vector<Effect> effectsBeyond(std::vector<Effect> effects, const std::vector<Effect>& others)
{
    for (const Effect& other : others) {
        if (const auto found = std::ranges::find(effects, other); found != effects.end())
            effects.erase(found);
    }
    return effects;
}

/// One trigger may hold an effect and its twins. They follow it there, or a new twin trigger would bring all again.
void changeTwinsWithin(const ScenarioBody& scenario, const Trigger& before, Trigger& after, const Symmetry& symmetry)
{
    Trigger gone = before;
    Trigger come = after;
    gone.effects = effectsBeyond(before.effects, after.effects);
    come.effects = effectsBeyond(after.effects, before.effects);
    // For each effect that is gone, it and its twins so far, and likewise what has taken its place.
    std::vector<std::vector<Effect>> taken(gone.effects.size());
    std::vector<std::vector<Effect>> given(gone.effects.size());
    const auto isFirst = [](std::vector<Effect>& known, const Effect& original, const Effect& twin) {
        const bool isNew = twin != original && std::ranges::count(known, twin) == 0;
        known.push_back(twin);
        return isNew;
    };
    std::vector<Effect> unchanged = effectsBeyond(after.effects, come.effects);
    for (int copy = 1; copy < symmetry.count(); ++copy) {
        SymmetricCopier copier(scenario, symmetry, copy);
        const Trigger was = copier(gone).value_or(gone);
        const Trigger now = copier(come).value_or(come);
        if (!sameOccasion(was, before) || !sameOccasion(now, after))
            continue;
        for (std::size_t i = 0; i < gone.effects.size(); ++i) {
            const auto kept = std::ranges::find(unchanged, was.effects[i]);
            if (!isFirst(taken[i], gone.effects[i], was.effects[i]) || kept == unchanged.end())
                continue;
            unchanged.erase(kept);
            const auto twin = std::ranges::find(after.effects, was.effects[i]);
            if (i < come.effects.size() && isFirst(given[i], come.effects[i], now.effects[i]))
                *twin = now.effects[i];
            else
                after.effects.erase(twin);
        }
    }
}

void sendWaveTo(Wave& wave, const std::string& point, int round)
{
    if (wave.until > 0)
        wave.until = std::clamp(wave.until + round - wave.round, 1, limits::number);
    wave.round = round;
    wave.point = point;
}

} // namespace

Patch addWave(std::string scenario, Wave wave, Symmetry symmetry)
{
    return changeScenario(std::move(scenario), Message::tr("Add a wave"),
                          [wave = std::move(wave), symmetry = std::move(symmetry)](ProjectScenario& edited) {
                              Wave added = wave;
                              retakeLane(edited, Wave(), added);
                              addWithTwins(edited, added, symmetry);
                          });
}

Patch changeWave(std::string scenario, int wave, Message title, std::function<void(Wave&)> change, Symmetry symmetry)
{
    return changeScenario(std::move(scenario), std::move(title),
                          [wave, change = std::move(change), symmetry = std::move(symmetry)](ProjectScenario& edited) {
                              Wave changed = edited.waves.at(wave);
                              change(changed);
                              retakeLane(edited, edited.waves[wave], changed);
                              replaceWithTwins<Wave>(edited, {{wave, changed}}, symmetry);
                          });
}

Patch moveWave(std::string scenario, int wave, std::string point, int round, Symmetry symmetry)
{
    return changeWave(
        std::move(scenario), wave, Message::tr("Move a wave"),
        [point = std::move(point), round](Wave& moved) { sendWaveTo(moved, point, round); }, std::move(symmetry));
}

Patch copyWave(std::string scenario, int wave, std::string point, int round, Symmetry symmetry)
{
    return changeScenario(
        std::move(scenario), Message::tr("Copy a wave"),
        [wave, point = std::move(point), round, symmetry = std::move(symmetry)](ProjectScenario& edited) {
            Wave copy = edited.waves.at(wave);
            sendWaveTo(copy, point, round);
            retakeLane(edited, edited.waves[wave], copy);
            addWithTwins(edited, copy, symmetry);
        });
}

Patch removeWaves(std::string scenario, const std::vector<int>& waves, Symmetry symmetry)
{
    Message title = waves.size() == 1 ? Message::tr("Remove a wave") : Message::tr("Remove waves");
    return removeWithTwins<Wave>(std::move(scenario), std::move(title), waves, std::move(symmetry));
}

Patch addTrigger(std::string scenario, Trigger trigger, Symmetry symmetry)
{
    return changeScenario(std::move(scenario), Message::tr("Add a trigger"),
                          [trigger = std::move(trigger), symmetry = std::move(symmetry)](ProjectScenario& edited) {
                              Trigger added = trigger;
                              retakeLanes(edited, Trigger(), added);
                              addWithTwins(edited, added, symmetry);
                          });
}

Patch changeTrigger(std::string scenario, int trigger, Message title, std::function<void(Trigger&)> change,
                    Symmetry symmetry)
{
    return changeScenario(
        std::move(scenario), std::move(title),
        [trigger, change = std::move(change), symmetry = std::move(symmetry)](ProjectScenario& edited) {
            Trigger changed = edited.triggers.at(trigger);
            change(changed);
            retakeLanes(edited, edited.triggers[trigger], changed);
            changeTwinsWithin(edited, edited.triggers[trigger], changed, symmetry);
            replaceWithTwins<Trigger>(edited, {{trigger, changed}}, symmetry);
        });
}

Patch removeTriggers(std::string scenario, const std::vector<int>& triggers, Symmetry symmetry)
{
    Message title = triggers.size() == 1 ? Message::tr("Remove a trigger") : Message::tr("Remove triggers");
    return removeWithTwins<Trigger>(std::move(scenario), std::move(title), triggers, std::move(symmetry));
}

std::vector<int> twinsOfWave(const ScenarioBody& scenario, int wave, const Symmetry& symmetry)
{
    return twinIndices<Wave>(scenario, wave, symmetry);
}

std::vector<int> twinsOfTrigger(const ScenarioBody& scenario, int trigger, const Symmetry& symmetry)
{
    return twinIndices<Trigger>(scenario, trigger, symmetry);
}

} // namespace hexwright
