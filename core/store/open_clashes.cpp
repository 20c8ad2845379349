#include "store/open_clashes.h"

#include "edit/difference.h"
#include "edit/names.h"
#include "edit/playtest_edits.h"
#include "store/revision_merge.h"
#include "store/scenario_merge.h"
#include "store/transaction.h"

namespace hexwright {
namespace {

Project mergedAgain(const MergeVersions& versions, ClashLog& clashes)
{
    Notices toldBefore;
    return mergeProjects(versions.base, versions.mine, versions.theirs, toldBefore, clashes,
                         AlikePlaytests::AreOneGame);
}

/// A change to some hexes has no place on a map that was stretched or shifted after the merge.
void checkHexesAreInPlace(const Project& from, const Project& to, const Project& now)
{
    for (const Shared<ProjectScenario>& held : now.scenarios) {
        const ProjectScenario* one = from.findScenario(held->name);
        const ProjectScenario* other = to.findScenario(held->name);
        const auto placed = [](const ScenarioBody& side) {
            return std::tie(side.tiles, side.pieces, side.lanes, side.areas, side.layers);
        };
        if (one != nullptr && other != nullptr && placed(*one) != placed(*other) &&
            coordinatesHaveShifted(*one, *held) && coordinatesHaveShifted(*other, *held)) {
            throw Error(Message::tr("the map of “%1” has been laid out anew since the merge, so its clashes can only "
                                    "be left as they are")
                            .arg(held->name));
        }
    }
}

/// Merges with the choice and with its opposite, and brings what differs between the two into `now`.
Project withChoice(const MergeVersions& versions, const std::set<std::string>& keys, ClashChoice choice,
                   const Project& now)
{
    ClashLog wanted{choice, keys};
    ClashLog opposite{choice == ClashChoice::Theirs ? ClashChoice::Mine : ClashChoice::Theirs, keys};
    MergeVersions change;
    change.base = mergedAgain(versions, opposite);
    change.mine = mergedAgain(versions, wanted);
    change.theirs = now;
    checkHexesAreInPlace(change.base, change.mine, now);
    ClashLog overLaterEdits{ClashChoice::Mine};
    return mergedAgain(change, overLaterEdits);
}

Scenario scenarioOfSide(const Project& side, const MergeVersions& versions, const std::string& name)
{
    const ProjectScenario* held = side.findScenario(name);
    for (const Project* namer : {&versions.mine, &versions.theirs}) {
        for (const auto& [was, now] : renamingsBetween(side, *namer))
            held = held == nullptr && now == name ? side.findScenario(was) : held;
    }
    return held == nullptr ? Scenario() : resolve(side, *held);
}

} // namespace

std::vector<OpenClash> loadClashes(const QString& path, const Project& project)
{
    std::vector<OpenClash> clashes;
    std::map<std::pair<QString, QString>, std::pair<Shared<MergeVersions>, ClashLog>> merges;
    for (const Setting& setting : project.settings) {
        if (!isClashMark(setting))
            continue;
        const ClashMark mark = clashMarkIn(setting);
        const auto [merge, isNew] = merges.try_emplace({mark.sides.mine, mark.sides.theirs});
        Shared<MergeVersions>& versions = merge->second.first;
        ClashLog& log = merge->second.second;
        if (isNew) {
            readFrom(path, [&](Database& database) {
                try {
                    versions = selectVersions(database, mark.sides);
                } catch (const Error&) { // NOLINT(bugprone-empty-catch): see OpenClash::hasSides()
                }
            });
            log = {ClashChoice::Mine, std::set<std::string>()}; // which chooses for none, and looks for no side effects
            mergedAgain(*versions, log);
        }
        const MergeClash lost{.title = Message::verbatim(mark.title)};
        clashes.push_back(
            {mark.place < log.met.size() ? log.met[mark.place] : lost, setting.name, mark.sides.byGit, versions});
    }
    return clashes;
}

Patch settleClashes(std::vector<OpenClash> clashes, ClashChoice choice)
{
    Message title = clashes.size() == 1 ? Message::tr("Settle a clash") : Message::tr("Settle the clashes");
    return {std::move(title), [clashes = std::move(clashes), choice](Project& project) {
                std::vector<std::pair<const MergeVersions*, std::set<std::string>>> merges;
                for (const OpenClash& clash : clashes) {
                    if (choice == ClashChoice::AsItIs)
                        break;
                    if (!clash.hasSides())
                        throw Error(Message::tr("the file no longer has both versions of %1").arg(clash.title));
                    if (choice == ClashChoice::Both && !clash.canKeepBoth)
                        throw Error(Message::tr("only one version can be kept of %1").arg(clash.title));
                    if (merges.empty() || merges.back().first != &*clash.versions)
                        merges.emplace_back(&*clash.versions, std::set<std::string>());
                    merges.back().second.insert(clash.key);
                }
                for (const auto& [versions, keys] : merges)
                    project = withChoice(*versions, keys, choice, project);
                const NameSet marks = namesIn(clashes, &OpenClash::mark);
                std::erase_if(project.settings, [&](const Setting& setting) { return marks.contains(setting.name); });
            }};
}

SidesOfClash sidesOf(const OpenClash& clash, const Project& now)
{
    const MergeVersions& versions = *clash.versions;
    const Project mine = withChoice(versions, {clash.key}, ClashChoice::Mine, now);
    const Project theirs = withChoice(versions, {clash.key}, ClashChoice::Theirs, now);
    SidesOfClash result;
    std::vector<Cell> tiles;
    for (const Difference& difference : differences(mine, theirs)) {
        if (difference.scenario != clash.scenario)
            continue;
        result.hexes.insert(result.hexes.end(), difference.at.begin(), difference.at.end());
        if (difference.what == "tile" || difference.what == "look" || difference.what == "layer")
            tiles.insert(tiles.end(), difference.at.begin(), difference.at.end());
    }
    constexpr std::size_t mostHexesTold = 100;
    std::ranges::sort(tiles);
    tiles.erase(std::ranges::unique(tiles).begin(), tiles.end());
    tiles.resize(std::min(tiles.size(), mostHexesTold));

    const std::array lines{linesOf(mine, tiles), linesOf(theirs, tiles), linesOf(now, tiles)};
    const NameSet inMine = namesIn(lines[0], &ProjectLine::whole);
    for (const ProjectLine& line : lines[1]) {
        if (inMine.contains(line.whole()))
            result.agreed.insert(line.whole());
    }
    const auto differs = [&](const ProjectLine& line) { return !result.agreed.contains(line.whole()); };
    NameSet things;
    for (const std::vector<ProjectLine>& side : lines) {
        for (const ProjectLine& line : side) {
            if (differs(line))
                things.insert(line.thing);
        }
    }
    const std::array projects{&versions.mine, &versions.theirs, &now};
    for (std::size_t side = 0; side < projects.size(); ++side) {
        std::ranges::copy_if(lines.at(side), std::back_inserter(result.sides.at(side).lines), [&](const auto& line) {
            return clash.scenario.empty() ? things.contains(line.thing) : differs(line);
        });
        if (!clash.scenario.empty())
            result.sides.at(side).scenario = scenarioOfSide(*projects.at(side), versions, clash.scenario);
    }
    return result;
}

} // namespace hexwright
