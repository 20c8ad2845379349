#pragma once

#include "edit/patch.h"
#include "exporting/export_consent.h"
#include "formats/formats.h"

namespace hexwright {

/// An export that a project remembers. Its file is its identity.
struct ExportTarget {
    QString file;         ///< from the project's folder, so that it holds in every copy of a game's source tree
    std::string scenario; ///< empty for the project's own cards and decks
    ExportChoices choices;

    bool operator==(const ExportTarget&) const = default;
};

Setting settingOf(const ExportTarget& target);
ExportTarget targetOf(const Setting& setting);

std::vector<ExportTarget> exportTargets(const Project& project);
/// In place of any with the same file.
Patch rememberTarget(const ExportTarget& target);
Patch forgetTarget(const QString& file);

/// ExportTarget::file for `path`, and back.
QString targetFileFor(const QString& projectPath, const QString& path);
QString pathOfTarget(const QString& projectPath, const ExportTarget& target);

/// Throws an Error if the project no longer has it.
Scenario scenarioOfTarget(const Project& project, const ExportTarget& target);

struct PreparedTargets : WrittenScenario {
    std::vector<OutsidePlace> outside; ///< see placesToAllow() before writing
};

/// As prepareExport(), for all of them, so that one writeFiles() writes all or none.
PreparedTargets prepareTargets(const Project& project, const QString& projectPath,
                               std::span<const ExportTarget> targets, const std::string& revision,
                               const Progress& progress = {});

} // namespace hexwright
