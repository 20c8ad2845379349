#pragma once

#include "store/history.h"

namespace hexwright {

/// What a list says of a kept result of games.
struct ResultLabel {
    std::string scenario; ///< its name in that revision
    std::string kind;     ///< "balance" or "sweep"
    std::int64_t games = 0;
    std::string bots;
};

struct KeptResult : ResultLabel {
    qint64 number = 0;
    Revision revision;
    QDateTime keptAt;
    bool otherRules = false; ///< today's rules and bots would not give it
};

// These throw an Error as store/project_file.h says. None of them adds a revision.

/// `revision` is a revisionStamp(). The same result of the same revision is kept once. Returns its number.
qint64 keepResult(const QString& path, const std::string& revision, const ResultLabel& label, std::string_view json);

/// Oldest first.
std::vector<KeptResult> listResults(const QString& path);
std::string loadResultJson(const QString& path, qint64 number);
void dropResult(const QString& path, qint64 number);

} // namespace hexwright
