#pragma once

#include "cli/lab/options.h"
#include "report/sweep_forms.h"

namespace hexwright::cli {

/// Says which number it has there. Throws an Error if it has no revision that the project knows.
void keepInProject(const QString& project, const balance::AnyResult& result, const ResultForms& forms);

/// The same, unless it is a shard, has no game or no revision, or --no-keep or --check is given. If the project cannot
/// be written, that is only a notice, so that the games are still told.
void keepIfWanted(const balance::AnyResult& result, const ResultForms& forms, const Arguments& arguments);

} // namespace hexwright::cli
