#pragma once

#include "cli/command.h"
#include "model/project.h"

#include <QStringList>

namespace hexwright::cli {

inline const CliParameter sourceArgument{"SOURCE", Message::tr("A project, or any file that can be imported"),
                                         CliParameter::Required};
inline const CliParameter scenarioOption{"--scenario", "NAME", Message::tr("Which of a project's scenarios")};
inline const CliParameter setOptions{
    "--set", "OPTION=VALUE",
    Message::tr("Sets a rule option, or a number such as warden.hp; may be given several times"),
    CliParameter::Repeated};
inline const CliParameter encodingOption{"--encoding", "NAME",
                                         Message::tr("Of a table that is not in UTF-8, such as windows-1252")};
inline const CliParameter sourceColumnOptions{
    "--column", "HEADING=FIELD",
    Message::tr("Says what a card table’s column holds, or “ignore”. May be given several times"),
    CliParameter::Repeated};
inline const CliParameter outputOption{"-o,--output", "FILE", Message::tr("The file to write"), CliParameter::Required};

std::vector<Scenario> scenariosIn(const Project& project);
/// Prints the notices of a file that is no project.
std::vector<Scenario> scenariosAt(const QString& path, const QString& encoding = {});
/// The same for each of `paths`, with --encoding and --column.
std::vector<std::vector<Scenario>> scenariosAtEach(const QStringList& paths, const Arguments& arguments);
/// Letter case counts only where two names differ in nothing else. Throws an Error that names the choices.
Scenario scenarioNamed(const std::vector<Scenario>& scenarios, const std::string& name);

/// Throws an Error if writing to `output` would destroy `source` or a project.
void refuseToOverwrite(const QString& output, const QString& source);
/// Throws an Error, so that a long run does not find out at its end.
void checkWritable(const QString& output);

// These honour --scenario, --set, --encoding and --column, and print the notices.

/// Every scenario at `path`, or the one that --scenario names.
std::vector<Scenario> readScenarios(const QString& path, const Arguments& arguments);
/// The same, when they have been read already.
std::vector<Scenario> chooseScenarios(std::vector<Scenario> all, const QString& path, const Arguments& arguments);
/// The scenario of SOURCE. Throws an Error that names the choices if there are several.
Scenario readOneScenario(const Arguments& arguments);
/// The same, when SOURCE has been read already.
Scenario chooseOneScenario(std::vector<Scenario> all, const Arguments& arguments);

} // namespace hexwright::cli
