#pragma once

#include "balance/any_result.h"
#include "cli/lab/options.h"
#include "report/result_files.h"

namespace hexwright::cli {

/// Each prints the statements and tables on standard output.
void printSection(const ReportSection& section);
void printReport(const Report& report);

/// Call it before the games. Throws an Error if -o names a file that cannot take a result, or one of `inputs`.
void checkResultFile(const Arguments& arguments, const QStringList& inputs);

/// Writes the file of -o, and then prints the JSON or the report.
void outputResult(const ResultForms& result, const Arguments& arguments);

/// Under --check, says so if there are none.
void noteIfNoTargets(bool hasTargets, const Arguments& arguments);

/// Under --check, says so if its target in minutes could not be judged.
void noteIfNoPace(const Scenario& scenario, const std::optional<balance::Pace>& pace, const Arguments& arguments);

/// Stopped if it was cut short, and otherwise the answer of --check.
ExitStatus statusOf(const balance::PacedResult& played, const Arguments& arguments);

} // namespace hexwright::cli
