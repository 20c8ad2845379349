#include "edit/playtest_edits.h"

#include "edit/difference.h"
#include "model/limits.h"

#include <chrono>
#include <set>

namespace hexwright {
namespace {

bool hasPlaytestOf(const Project& project, const std::string& scenario)
{
    return std::ranges::find(*project.playtests, scenario, &Playtest::scenario) != project.playtests->end();
}

void checkWinners(const Playtest& playtest)
{
    const std::vector<int>& winners = playtest.winners;
    if ((playtest.ending == Ending::Win) == winners.empty())
        throw Error(Message::tr("a game that was won needs a winning seat, and no other game has one"));
    if (std::ranges::adjacent_find(winners, std::greater_equal()) != winners.end())
        throw Error(Message::tr("name each winning seat once, the lowest first"));
    const int seats = playtest.seats > 0 ? playtest.seats : limits::seats;
    for (const int winner : winners) {
        if (winner < 1 || winner > seats)
            throw Error(Message::tr("seat %1 cannot have won: the seats are 1 to %2").arg(winner).arg(seats));
    }
}

void checkPlaytestIndex(const Project& project, std::size_t index)
{
    if (index >= project.playtests->size())
        throw Error(Message::tr("that playtest is no longer there"));
}

/// A scenario in the place of one that is gone may also be a new one.
bool wasRenamed(const Project& from, const ProjectScenario& was, const Project& to, const ProjectScenario& now)
{
    if (hasPlaytestOf(to, was.name))
        return false;
    return (hasPlaytestOf(from, was.name) && hasPlaytestOf(to, now.name)) || was.tiles == now.tiles ||
           (!was.pieces.empty() && was.pieces == now.pieces);
}

} // namespace

bool isIsoDate(const std::string& text)
{
    const auto fits = [](char letter, char pattern) {
        return pattern == '-' ? letter == '-' : letter >= '0' && letter <= '9';
    };
    if (!std::ranges::equal(text, std::string_view("0000-00-00"), fits))
        return false;
    return (std::chrono::year(std::stoi(text)) / std::stoi(text.substr(5)) / std::stoi(text.substr(8))).ok();
}

void checkPlaytest(const Project& project, const Playtest& playtest)
{
    if (project.findScenario(playtest.scenario) == nullptr && !hasPlaytestOf(project, playtest.scenario))
        throw Error(Message::tr("there is no scenario “%1”").arg(playtest.scenario));
    if (!playtest.date.empty() && !isIsoDate(playtest.date))
        throw Error(Message::tr("“%1” is not a date; write it as 2026-03-14").arg(playtest.date));
    if (playtest.seats < 0 || playtest.seats > limits::seats)
        throw Error(Message::tr("a game has 1 to %1 seats").arg(limits::seats));
    checkWinners(playtest);
    if (playtest.rounds && (*playtest.rounds < 1 || *playtest.rounds > limits::number))
        throw Error(Message::tr("a game has 1 to %1 rounds; leave them empty if it had none").arg(limits::number));
    if (playtest.seconds && (*playtest.seconds < 1 || *playtest.seconds > longestPlaytestSeconds))
        throw playtestLengthError();
}

Error playtestLengthError()
{
    return Error(Message::tr("a game takes from a second to 24 hours; leave the minutes empty if nobody timed it"));
}

void checkPlaytestCount(std::size_t count)
{
    if (count > limits::playtests)
        throw Error(Message::tr("there would be more playtests than the limit of %1").arg(limits::playtests));
}

Patch addPlaytests(std::vector<Playtest> playtests)
{
    Message title = playtests.size() == 1 ? Message::tr("Add a playtest") : Message::tr("Add playtests");
    return {std::move(title), [playtests = std::move(playtests)](Project& project) {
                checkPlaytestCount(project.playtests->size() + playtests.size());
                for (const Playtest& playtest : playtests)
                    checkPlaytest(project, playtest);
                auto known = placesOfReplays(*project.playtests);
                std::ranges::copy_if(playtests, std::back_inserter(project.playtests.edit()),
                                     [&](const Playtest& game) {
                                         return game.replay.empty() || known.emplace(game.replay.id, 0).second;
                                     });
            }};
}

Patch replacePlaytest(std::size_t index, Playtest playtest)
{
    return {Message::tr("Change a playtest"), [index, playtest = std::move(playtest)](Project& project) {
                checkPlaytestIndex(project, index);
                checkPlaytest(project, playtest);
                Playtest& kept = project.playtests.edit()[index];
                kept.replay = std::exchange(kept, playtest).replay;
            }};
}

Patch removePlaytests(std::vector<std::size_t> indices)
{
    std::ranges::sort(indices);
    Message title = indices.size() == 1 ? Message::tr("Remove a playtest") : Message::tr("Remove playtests");
    return {std::move(title), [indices = std::move(indices)](Project& project) {
                if (!indices.empty())
                    checkPlaytestIndex(project, indices.back());
                for (const std::size_t index : indices) {
                    if (const KeptReplay& replay = (*project.playtests)[index].replay; !replay.empty()) {
                        const std::string compared = std::string(replaySettingPrefix) + replay.id;
                        std::erase_if(project.settings, [&](const Setting& each) { return each.name == compared; });
                    }
                }
                eraseIndices(project.playtests.edit(), indices);
            }};
}

void followRenamings(Shared<std::vector<Playtest>>& playtests, const Renamings& renamings)
{
    for (std::size_t index = 0; index < playtests->size(); ++index) {
        if (const auto renaming = renamings.find((*playtests)[index].scenario); renaming != renamings.end())
            playtests.edit()[index].scenario = renaming->second;
    }
}

Renamings renamingsBetween(const Project& from, const Project& to)
{
    Renamings renamings;
    for (const Shared<ProjectScenario>& now : to.scenarios) {
        const ProjectScenario* was = earlierVersion(from, to, now->name);
        if (was != nullptr && was->name != now->name && wasRenamed(from, *was, to, *now))
            renamings[was->name] = now->name;
    }
    return renamings;
}

std::vector<Playtest> playtestsWithout(std::span<const Playtest> playtests, std::span<const Playtest> others)
{
    const auto fields = [](const Playtest* game) {
        return std::tie(game->seconds, game->rounds, game->date, game->scenario, game->revision, game->seats,
                        game->ending, game->winners, game->notes);
    };
    const auto before = [&](const Playtest* a, const Playtest* b) {
        return a->replay.empty() && b->replay.empty() ? fields(a) < fields(b) : a->replay.id < b->replay.id;
    };
    std::multiset<const Playtest*, decltype(before)> unmatched(before);
    for (const Playtest& other : others)
        unmatched.insert(&other);
    std::vector<Playtest> rest;
    for (const Playtest& playtest : playtests) {
        if (!unmatched.extract(&playtest))
            rest.push_back(playtest);
    }
    return rest;
}

std::vector<Playtest> withoutReplays(std::vector<Playtest> playtests)
{
    for (Playtest& playtest : playtests)
        playtest.replay = {};
    return playtests;
}

std::map<std::string, std::size_t> placesOfReplays(std::span<const Playtest> playtests)
{
    std::map<std::string, std::size_t> places;
    for (std::size_t place = 0; place < playtests.size(); ++place) {
        if (!playtests[place].replay.empty())
            places.emplace(playtests[place].replay.id, place);
    }
    return places;
}

} // namespace hexwright
