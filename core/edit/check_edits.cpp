#include "edit/check_edits.h"

#include "edit/scenario_edits.h"

namespace hexwright {

Patch addCheck(std::string scenario, SavedCheck check)
{
    Message title = Message::tr("Keep the check “%1”").arg(check.name);
    return changeScenario(std::move(scenario), std::move(title), [check = std::move(check)](ProjectScenario& edited) {
        checkNewName(checkNames(edited), check.name);
        edited.checks.push_back(check);
    });
}

Patch renameCheck(std::string scenario, std::size_t index, std::string name)
{
    return changeScenario(std::move(scenario), Message::tr("Rename a check"),
                          [index, name = std::move(name)](ProjectScenario& edited) {
                              if (edited.checks.at(index).name != name)
                                  checkNewName(checkNames(edited), name);
                              edited.checks[index].name = name;
                          });
}

NameSet checkNames(const ScenarioBody& scenario)
{
    return namesIn(scenario.checks, &SavedCheck::name);
}

} // namespace hexwright
