#pragma once

#include "model/project.h"

#include <QString>

namespace hexwright {

/// One fact of a project, in the user's language and without a line break.
struct ProjectLine {
    std::string thing; ///< the scenario, card, deck or the like that it belongs to
    std::string text;

    [[nodiscard]] std::string whole() const { return thing + ": " + text; }
};

/// All that the project holds, so that a small change changes few lines. Of its maps it tells only these hexes.
std::vector<ProjectLine> linesOf(const Project& project, std::span<const Cell> hexes);

/// The same with every hex, and with the file's named revisions and kept results, for git to compare. Throws an Error
/// as store/project_file.h says.
std::string textOfProjectFile(const QString& path);

} // namespace hexwright
