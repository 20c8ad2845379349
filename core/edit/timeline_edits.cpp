#include "edit/timeline_edits.h"

#include "edit/card_uses.h"
#include "edit/names.h"
#include "edit/scenario_edits.h"
#include "model/limits.h"

namespace hexwright {
namespace {

std::vector<int> withoutTwins(const ScenarioBody& scenario, const std::vector<int>& indices, const Symmetry& symmetry,
                              std::vector<int> (*twinsOf)(const ScenarioBody&, int, const Symmetry&))
{
    std::vector<int> leaders;
    std::set<int> followers;
    for (const int index : indices) {
        if (followers.contains(index))
            continue;
        leaders.push_back(index);
        for (const int twin : twinsOf(scenario, index, symmetry))
            followers.insert(twin);
    }
    return leaders;
}

/// Twins come and go, so each thing is looked for again when its turn comes.
template <typename Thing>
void patchEach(Project& project, const std::string& scenario, std::vector<Thing> ScenarioBody::* list,
               const std::vector<int>& indices, const std::function<Patch(int, const Thing&)>& patchFor)
{
    const std::vector<Thing> before = project.editScenario(scenario).*list;
    for (const int index : indices) {
        const Thing& thing = before.at(index);
        const std::vector<Thing>& now = project.editScenario(scenario).*list;
        const auto place = index < std::ssize(now) && now[index] == thing
                               ? index
                               : static_cast<int>(std::ranges::find(now, thing) - now.begin());
        if (place < std::ssize(now))
            patchFor(place, thing).change(project);
    }
}

int placeOfPoint(const std::vector<std::string>& points, const std::string& point)
{
    return static_cast<int>(std::ranges::find(points, point) - points.begin());
}

/// The places among wavePointsOf() that the part's waves have.
std::set<int> pointsOfPart(const ScenarioBody& scenario, const TimelinePart& part)
{
    const std::vector<std::string> points = wavePointsOf(scenario);
    std::set<int> places;
    for (const int wave : part.waves)
        places.insert(placeOfPoint(points, scenario.waves.at(wave).point));
    return places;
}

Trigger delayedBy(Trigger trigger, int rounds)
{
    if (trigger.when == TriggerKind::Round)
        trigger.number += rounds;
    return trigger;
}

Message titleFor(const TimelinePart& part, Message ofWave, Message ofTrigger, Message ofMany)
{
    if (part.size() != 1)
        return ofMany;
    return part.waves.empty() ? std::move(ofTrigger) : std::move(ofWave);
}

Patch shiftOnTimeline(Message title, std::string scenario, TimelinePart part, TimelineShift shift, bool copies,
                      Symmetry symmetry)
{
    return {std::move(title), [scenario = std::move(scenario), part = std::move(part), shift, copies,
                               symmetry = std::move(symmetry)](Project& project) {
                const std::vector<std::string> points = wavePointsOf(project.editScenario(scenario));
                const TimelinePart leaders = leadersOf(project.editScenario(scenario), part, symmetry);
                patchEach<Wave>(project, scenario, &ScenarioBody::waves, leaders.waves, [&](int at, const Wave& wave) {
                    const std::string& point = points.at(placeOfPoint(points, wave.point) + shift.points);
                    const int round = std::max(wave.round, 1) + shift.rounds;
                    return (copies ? copyWave : moveWave)(scenario, at, point, round, symmetry);
                });
                const auto delay = [&](Trigger& trigger) { trigger = delayedBy(trigger, shift.rounds); };
                patchEach<Trigger>(project, scenario, &ScenarioBody::triggers, leaders.triggers,
                                   [&](int at, const Trigger& trigger) {
                                       return copies ? addTrigger(scenario, delayedBy(trigger, shift.rounds), symmetry)
                                                     : changeTrigger(scenario, at, {}, delay, symmetry);
                                   });
            }};
}

/// It keeps its lane, or its lack of one, at a point of the same name.
void pasteWave(Project& project, const std::string& scenario, Wave wave, const std::string& point, int delay,
               const Symmetry& symmetry)
{
    const ProjectScenario& target = project.editScenario(scenario);
    const bool staysOffLanes = point == wave.point && wave.lane.empty();
    if (std::exchange(wave.point, point) != point || std::ranges::count(target.lanes, wave.lane, &Lane::name) == 0)
        wave.lane.clear();
    wave.round = std::max(wave.round, 1) + delay;
    if (wave.until > 0)
        wave.until = std::clamp(wave.until + delay, 1, limits::number);
    const auto index = static_cast<int>(target.waves.size());
    addWave(scenario, std::move(wave), symmetry).change(project);
    if (staysOffLanes)
        changeWave(scenario, index, {}, [](Wave& added) { added.lane.clear(); }, symmetry).change(project);
}

} // namespace

std::pair<int, int> spanOf(const ScenarioBody& scenario, const TimelinePart& part, int rounds)
{
    std::set<int> all;
    for (const int index : part.waves) {
        const Wave& wave = scenario.waves.at(index);
        // One that never ends has no length to speak of.
        all.insert({std::max(wave.round, 1), wave.until == 0 ? std::max(wave.round, 1) : lastArrivalOf(wave, rounds)});
    }
    for (const int index : part.triggers) {
        if (scenario.triggers.at(index).when == TriggerKind::Round)
            all.insert(scenario.triggers[index].number);
    }
    return all.empty() ? std::pair(0, 0) : std::pair(*all.begin(), *all.rbegin());
}

TimelineShift clampedShift(const ScenarioBody& scenario, const TimelinePart& part, TimelineShift shift, int rounds)
{
    // Only beginnings count: repeats may fall off the end.
    const auto [first, last] = spanOf(scenario, part, 0);
    shift.rounds = first == 0 ? 0 : std::clamp(shift.rounds, 1 - first, std::max(rounds - last, 0));
    const std::set<int> points = pointsOfPart(scenario, part);
    const auto count = static_cast<int>(wavePointsOf(scenario).size());
    shift.points = points.empty() ? 0 : std::clamp(shift.points, -*points.begin(), count - 1 - *points.rbegin());
    return shift;
}

TimelinePart leadersOf(const ScenarioBody& scenario, const TimelinePart& part, const Symmetry& symmetry)
{
    return {withoutTwins(scenario, part.waves, symmetry, twinsOfWave),
            withoutTwins(scenario, part.triggers, symmetry, twinsOfTrigger)};
}

Patch moveOnTimeline(std::string scenario, TimelinePart part, TimelineShift shift, Symmetry symmetry)
{
    Message title =
        titleFor(part, Message::tr("Move a wave"), Message::tr("Move a trigger"), Message::tr("Move on the timeline"));
    return shiftOnTimeline(std::move(title), std::move(scenario), std::move(part), shift, false, std::move(symmetry));
}

Patch copyOnTimeline(std::string scenario, TimelinePart part, TimelineShift shift, Symmetry symmetry)
{
    Message title =
        titleFor(part, Message::tr("Copy a wave"), Message::tr("Copy a trigger"), Message::tr("Copy on the timeline"));
    return shiftOnTimeline(std::move(title), std::move(scenario), std::move(part), shift, true, std::move(symmetry));
}

Patch pasteOnTimeline(std::string scenario, Scenario source, TimelinePart part, std::string point, int round,
                      Symmetry symmetry)
{
    const Shared<std::vector<Card>> stock(source.cards);
    const auto paste = [scenario, source = std::move(source), part = std::move(part), point = std::move(point), round,
                        symmetry = std::move(symmetry)](Project& project) {
        const TimelinePart leaders = leadersOf(source, part, symmetry);
        const int delay = round - spanOf(source, part, 0).first;
        const std::vector<std::string> from = wavePointsOf(source);
        const std::vector<std::string> to = wavePointsOf(project.editScenario(scenario));
        if (to.empty() && !part.waves.empty())
            throw Error(Message::tr("waves need a spawn point, so place one on the map first"));
        const int down =
            point.empty() || part.waves.empty() ? 0 : placeOfPoint(to, point) - *pointsOfPart(source, leaders).begin();
        for (const int index : leaders.waves) {
            const Wave& wave = source.waves.at(index);
            const int place = std::min(placeOfPoint(from, wave.point) + down, static_cast<int>(to.size()) - 1);
            pasteWave(project, scenario, wave, to.at(place), delay, symmetry);
        }
        for (const int index : leaders.triggers)
            addTrigger(scenario, delayedBy(source.triggers.at(index), delay), symmetry).change(project);
    };
    return bringingWaveCards(std::move(scenario), {Message::tr("Paste"), paste}, stock);
}

Patch removeFromTimeline(std::string scenario, TimelinePart part, Symmetry symmetry)
{
    Message title = titleFor(part, Message::tr("Remove a wave"), Message::tr("Remove a trigger"),
                             Message::tr("Remove from the timeline"));
    return {std::move(title),
            [scenario = std::move(scenario), part = std::move(part), symmetry = std::move(symmetry)](Project& project) {
                removeWaves(scenario, part.waves, symmetry).change(project);
                removeTriggers(scenario, part.triggers, symmetry).change(project);
            }};
}

Patch changeWaves(std::string scenario, std::vector<int> waves, Message title, std::function<void(Wave&)> change,
                  Symmetry symmetry)
{
    return {std::move(title), [scenario = std::move(scenario), waves = std::move(waves), change = std::move(change),
                               symmetry = std::move(symmetry)](Project& project) {
                patchEach<Wave>(
                    project, scenario, &ScenarioBody::waves,
                    leadersOf(project.editScenario(scenario), {waves}, symmetry).waves,
                    [&](int at, const Wave& /*wave*/) { return changeWave(scenario, at, {}, change, symmetry); });
            }};
}

Patch bringingWaveCards(std::string scenario, Patch patch, Shared<std::vector<Card>> stock)
{
    patch.change = [scenario = std::move(scenario), change = std::move(patch.change),
                    stock = std::move(stock)](Project& project) {
        const NameSet before = namesIn(project.editScenario(scenario).waves, &Wave::card);
        change(project);
        for (const std::string& card : namesIn(project.editScenario(scenario).waves, &Wave::card)) {
            if (!before.contains(card))
                bringCard(project, scenario, card, *stock);
        }
    };
    return patch;
}

Patch setRoundLimit(std::string scenario, int rounds)
{
    return changeScenario(std::move(scenario), Message::tr("Change “%1”").arg(Message::tr("Round limit")),
                          [rounds](ProjectScenario& edited) {
                              if (const OptionSpec* limit = roundLimitOption(edited))
                                  edited.options[std::string(limit->id)] =
                                      std::int64_t{std::clamp(rounds, limit->min, limit->max)};
                          });
}

void stretchWave(Wave& wave, int last, int rounds)
{
    const int every = wave.every > 0 ? wave.every : std::clamp(last - wave.round, 1, usualWaveGap);
    spaceWave(wave, std::min(last, rounds) < wave.round + every ? 0 : every);
    if (wave.every > 0)
        wave.until = last >= rounds ? 0 : last - (last - wave.round) % every;
}

void spaceWave(Wave& wave, int every)
{
    wave.every = std::clamp(every, 0, limits::number);
    if (wave.every == 0)
        wave.until = wave.grows = 0;
}

void raiseWave(Wave& wave, int grows)
{
    wave.grows = std::clamp(grows, 0, limits::number);
    if (wave.grows > 0 && wave.every == 0)
        wave.every = usualWaveGap;
}

void endWave(Wave& wave, int until)
{
    if (until != 0 && wave.every == 0)
        wave.every = std::clamp(until - wave.round, 1, usualWaveGap);
    wave.until = until == 0 ? 0 : std::min(std::max(until, wave.round + wave.every), limits::number);
}

} // namespace hexwright
