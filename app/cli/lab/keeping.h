#pragma once

#include "cli/lab/options.h"
#include "exchange/report/sweep_forms.h"

namespace hexwright::cli {

/// Call it for a result that is finished and no shard. It is kept if the subject is a project's scenario as it was
/// saved, unless --no-keep is given. If the project cannot be written, that is a notice.
void keepInProject(const Subject& subject, const ResultLabel& label, const ResultForms& forms,
                   const Arguments& arguments);

} // namespace hexwright::cli
