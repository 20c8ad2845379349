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

/// Compares things with their twins in one copy. Where a trigger and its twin fire on the same occasion, only one of
/// them has the effects that are the same in both places, such as a message. Those are its own.
class TwinMatcher {
public:
    TwinMatcher(const ScenarioBody& scenario, const Symmetry& symmetry, int copy) : m_copier(scenario, symmetry, copy)
    {
    }

    static bool alike(const Wave& a, const Wave& b) { return a == b; }

    bool alike(const Trigger& a, const Trigger& b)
    {
        return sameOccasion(a, b) && std::ranges::is_permutation(sharedEffects(a), sharedEffects(b));
    }

    /// What becomes of a twin, where the copy is now `image`.
    static std::optional<Wave> renewed(const Wave& /*twin*/, const std::optional<Wave>& image) { return image; }

    std::optional<Trigger> renewed(const Trigger& twin, const std::optional<Trigger>& image)
    {
        Trigger result = image.value_or(twin);
        const std::vector<Effect> shared = image ? image->effects : std::vector<Effect>();
        const std::vector<bool> own = ownEffects(twin);
        result.effects.clear();
        auto next = shared.begin();
        for (std::size_t i = 0; i < own.size(); ++i) {
            if (own[i])
                result.effects.push_back(twin.effects[i]);
            else if (next != shared.end())
                result.effects.push_back(*next++);
        }
        result.effects.insert(result.effects.end(), next, shared.end());
        return image || !result.effects.empty() ? std::optional(result) : std::nullopt;
    }

private:
    std::vector<bool> ownEffects(const Trigger& trigger)
    {
        const Trigger image = m_copier(trigger).value_or(trigger);
        std::vector<bool> own(trigger.effects.size());
        for (std::size_t i = 0; i < own.size(); ++i)
            own[i] = sameOccasion(image, trigger) && image.effects[i] == trigger.effects[i];
        return own;
    }

    std::vector<Effect> sharedEffects(const Trigger& trigger)
    {
        const std::vector<bool> own = ownEffects(trigger);
        std::vector<Effect> shared;
        for (std::size_t i = 0; i < own.size(); ++i) {
            if (!own[i])
                shared.push_back(trigger.effects[i]);
        }
        return shared;
    }

    SymmetricCopier m_copier;
};

/// By copy, for those that should have a twin: its index, unless it is missing. Of several things that are alike, the
/// second has the second twin.
template <typename Thing>
std::map<int, std::optional<int>> twinsByCopy(const ScenarioBody& scenario, int index, const Symmetry& symmetry)
{
    const std::vector<Thing>& list = happeningList<Thing>(scenario);
    const std::vector<std::optional<Thing>> copies = symmetricCopiesOf(scenario, list.at(index), symmetry);
    std::map<int, std::optional<int>> twins;
    for (int copy = 1; copy < symmetry.count(); ++copy) {
        if (!copies[copy])
            continue;
        TwinMatcher matcher(scenario, symmetry, copy);
        auto rank = std::count_if(list.begin(), list.begin() + index,
                                  [&](const Thing& earlier) { return matcher.alike(earlier, list[index]); });
        std::optional<int>& twin = twins[copy];
        for (int other = 0; other < std::ssize(list) && !twin; ++other) {
            if (other != index && matcher.alike(list[other], *copies[copy]) && rank-- == 0)
                twin = other;
        }
    }
    return twins;
}

template <typename Thing>
std::vector<int> twinIndices(const ScenarioBody& scenario, int index, const Symmetry& symmetry)
{
    std::set<int> indices;
    for (const auto& [copy, twin] : twinsByCopy<Thing>(scenario, index, symmetry)) {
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
    std::map<int, std::optional<Thing>> changed = replacements;
    std::vector<Thing> added;
    for (const auto& [index, thing] : replacements) {
        const std::map<int, std::optional<int>> twins = twinsByCopy<Thing>(scenario, index, symmetry);
        const std::vector<std::optional<Thing>> copies =
            thing ? symmetricCopiesOf(scenario, *thing, symmetry) : std::vector<std::optional<Thing>>(symmetry.count());
        for (int copy = 1; copy < symmetry.count(); ++copy) {
            const auto twin = twins.find(copy);
            if (twin == twins.end() && copies[copy])
                added.push_back(*copies[copy]);
            else if (twin != twins.end() && twin->second)
                changed.emplace(*twin->second,
                                TwinMatcher(scenario, symmetry, copy).renewed(list[*twin->second], copies[copy]));
        }
    }
    for (auto each = changed.rbegin(); each != changed.rend(); ++each) {
        if (each->second)
            list[each->first] = std::move(*each->second);
        else
            list.erase(list.begin() + each->first);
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
