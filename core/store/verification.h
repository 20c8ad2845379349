#pragma once

#include <QString>

#include <vector>

namespace hexwright {

struct ProjectDamage {
    std::vector<qint64> revisions; ///< those that are not as they were saved
    std::vector<qint64> results;
    /// Tables, indexes or pages do not fit together. Every revision may still read, but a save would fail or do harm.
    bool tables = false;

    [[nodiscard]] bool any() const { return tables || !revisions.empty() || !results.empty(); }
};

/// Reads all of the file. Throws an Error, as store/project_file.h says, if it cannot even be opened.
ProjectDamage verifyProject(const QString& path);

} // namespace hexwright
