#include "validate/acceptance.h"

#include "base/error.h"
#include "edit/scenario_edits.h"
#include "grid/footprints.h"
#include "validate/unfairness.h"

#include <charconv>

namespace hexwright {
namespace {

/// Hexwright 1.0.0 kept only the sentence. Those of seat.unfair are the ones whose figures move while the hexes stay.
Acceptance withSubject(Acceptance accepted)
{
    if (!accepted.about.empty() || accepted.check != seatUnfairCheck)
        return accepted;
    const std::string& text = accepted.message;
    constexpr const char* digits = "0123456789";
    std::vector<int> figures;
    for (auto at = text.find_first_of(digits); at != std::string::npos;
         at = text.find_first_of(digits, text.find_first_not_of(digits, at)))
        std::from_chars(text.data() + at, text.data() + text.size(), figures.emplace_back());
    if (figures.size() != 4)
        return accepted;
    // "the walk to the nearest nexus is 6 for seat 2, but 2 for seat 1"
    // "40 tiles are nearest to seat 1, but only 9 to seat 2"
    constexpr std::string_view walk = "the walk to the nearest ";
    if (text.starts_with(walk))
        accepted.about = {text.substr(walk.size(), text.find(' ', walk.size()) - walk.size()),
                          std::to_string(figures[1])};
    else
        accepted.about = {"tiles", std::to_string(figures[3])};
    accepted.extent = extentOfGap(figures[0], figures[2]);
    return accepted;
}

enum class Cover { None, Outgrown, Whole };

Cover coverOf(const Acceptance& stored, const Finding& finding)
{
    if (stored.check == finding.check && isOfWins(stored.about) && !isOfWins(finding.about))
        return std::ranges::includes(sortedCells(stored.at), sortedCells(finding.at)) ? Cover::Whole : Cover::None;
    if (stored.check != finding.check || finding.stopsPlay || (!stored.about.empty() && stored.about != finding.about))
        return Cover::None;
    const Acceptance accepted = withSubject(stored);
    if (accepted.about.empty() ? accepted.message != finding.message.english() : accepted.about != finding.about)
        return Cover::None;
    const std::vector<Cell> hexes = sortedCells(accepted.at);
    const auto known =
        std::ranges::count_if(finding.at, [&](Cell cell) { return std::ranges::binary_search(hexes, cell); });
    const bool noGreater =
        accepted.about.empty() || std::ranges::equal(finding.extent, accepted.extent, std::less_equal());
    if (known == std::ssize(finding.at))
        return noGreater ? Cover::Whole : Cover::Outgrown;
    // With only some hexes in common it may be a neighbour's fault, which needs an acceptance of its own.
    return known > 0 && known >= std::ssize(hexes) ? Cover::Outgrown : Cover::None;
}

const Acceptance* findCovering(const ScenarioBody& scenario, const Finding& finding, Cover cover)
{
    const auto found = std::ranges::find(scenario.accepted, cover,
                                         [&](const Acceptance& accepted) { return coverOf(accepted, finding); });
    return found == scenario.accepted.end() ? nullptr : &*found;
}

} // namespace

const Acceptance* acceptanceOf(const ScenarioBody& scenario, const Finding& finding)
{
    return findCovering(scenario, finding, Cover::Whole);
}

Message messageOf(const ScenarioBody& scenario, const Finding& finding)
{
    const Acceptance* outgrown = findCovering(scenario, finding, Cover::Outgrown);
    if (outgrown == nullptr || acceptanceOf(scenario, finding) != nullptr)
        return finding.message;
    return Message::tr("%1, which is worse than when it was accepted (reason: %2)")
        .arg(finding.message)
        .arg(outgrown->reason);
}

Patch acceptFinding(std::string scenario, Finding finding, std::string reason)
{
    return changeScenario(
        std::move(scenario), Message::tr("Accept a finding"),
        [finding = std::move(finding), reason = std::move(reason)](ProjectScenario& edited) {
            if (finding.stopsPlay)
                throw Error(Message::tr("what stops play cannot be accepted"));
            if (reason.empty())
                throw Error(Message::tr("give a reason"));
            std::erase_if(edited.accepted,
                          [&](const Acceptance& accepted) { return coverOf(accepted, finding) == Cover::Outgrown; });
            edited.accepted.push_back({std::string(finding.check), finding.at, finding.message.english(), reason,
                                       finding.about,
                                       finding.extentAtMost.empty() ? finding.extent : finding.extentAtMost});
        });
}

Patch withdrawAcceptance(std::string scenario, Acceptance acceptance)
{
    return changeScenario(
        std::move(scenario), Message::tr("Stop accepting a finding"),
        [acceptance = std::move(acceptance)](ProjectScenario& edited) { std::erase(edited.accepted, acceptance); });
}

} // namespace hexwright
