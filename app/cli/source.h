#pragma once

#include "cli/command.h"
#include "model/scenario.h"

namespace hexwright::cli {

inline const Parameter sourceArgument{
    "SOURCE", Parameter::Required, {}, Message::tr("A project, or any file that can be imported")};
inline const Parameter scenarioOption{"--scenario", Parameter::Optional, "NAME",
                                      Message::tr("Which of a project's scenarios")};
inline const Parameter setOptions{"--set", Parameter::Repeated, "OPTION=VALUE",
                                  Message::tr("Sets a rule option for this command; may be given several times")};

/// Throws an Error if writing to `output` would destroy `source` or a project.
void refuseToOverwrite(const QString& output, const QString& source);

// These honour --scenario and --set, and print the notices.

/// Every scenario at `path`, or the one that --scenario names.
std::vector<Scenario> readScenarios(const QString& path, const Arguments& arguments);
/// The scenario of SOURCE. Throws an Error that names the choices if there are several.
Scenario readOneScenario(const Arguments& arguments);

} // namespace hexwright::cli
