#include "validate/acceptance.h"

#include "base/error.h"
#include "edit/scenario_edits.h"

namespace hexwright {
namespace {

std::string withoutFigures(std::string text)
{
    std::erase_if(text, [](char letter) { return letter >= '0' && letter <= '9'; });
    return text;
}

} // namespace

const Acceptance* acceptanceOf(const ScenarioBody& scenario, const Finding& finding)
{
    const auto found = std::ranges::find_if(scenario.accepted, [&](const Acceptance& accepted) {
        if (accepted.check != finding.check || accepted.at != finding.at)
            return false;
        // Without hexes, a figure may be all that tells two findings apart.
        return finding.at.empty() ? accepted.message == finding.message.english()
                                  : withoutFigures(accepted.message) == withoutFigures(finding.message.english());
    });
    return finding.stopsPlay || found == scenario.accepted.end() ? nullptr : &*found;
}

Patch acceptFinding(std::string scenario, Finding finding, std::string reason)
{
    return changeScenario(std::move(scenario), Message::tr("Accept a finding"),
                          [finding = std::move(finding), reason = std::move(reason)](ProjectScenario& edited) {
                              if (finding.stopsPlay)
                                  throw Error(Message::tr("what stops play cannot be accepted"));
                              if (reason.empty())
                                  throw Error(Message::tr("give a reason"));
                              edited.accepted.push_back(
                                  {std::string(finding.check), finding.at, finding.message.english(), reason});
                          });
}

Patch withdrawAcceptance(std::string scenario, Acceptance acceptance)
{
    return changeScenario(
        std::move(scenario), Message::tr("Accept a finding no longer"),
        [acceptance = std::move(acceptance)](ProjectScenario& edited) { std::erase(edited.accepted, acceptance); });
}

} // namespace hexwright
