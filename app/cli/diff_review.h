#pragma once

#include "cli/lab/options.h"
#include "report/review.h"

namespace hexwright::cli {

inline const CliParameter reviewOption{
    "-o,--output", "FILE",
    Message::tr("Also plays both versions, and writes a page (.html) that shows them side by side")};

/// Call it before the work. Throws an Error if -o cannot take a review, or if options for its games come without it.
void checkReviewFile(const Arguments& arguments, const QStringList& inputs);

/// Plays its scenarios at the pace of the later `project`, if there is one, and then writes and prints it.
void deliverReview(Review review, const std::optional<Project>& project, const Arguments& arguments);

} // namespace hexwright::cli
