#pragma once

#include "base/error.h"
#include "base/progress.h"
#include "edit/difference.h"
#include "linked/file_link.h"

namespace hexwright {

enum class LinkState { Current, Changed, Missing, Faulty, NotAllowed };

constexpr auto namesOf(LinkState /*tag*/)
{
    return std::to_array<std::string_view>({"current", "changed", "missing", "faulty", "notAllowed"});
}

Message titleOf(LinkState state);
/// What the project has from it: “the deck “Gear””.
Message useOfLink(const FileLink& link);

/// How a linked file was found.
struct LinkedFile {
    QString path; ///< absolute
    LinkState state = LinkState::Current;
    Diagnostic problem;  ///< if it is faulty
    QStringList toAllow; ///< if it is not allowed
};

struct LinkRefresh {
    Project project; ///< with what the changed files now hold. One that cannot be read changes nothing
    std::vector<LinkedFile> files;
    std::vector<Difference> changes;
    Notices overruled; ///< edits of the project that a table has replaced
    Notices remarks;
    std::vector<FileLink> read; ///< for noteImported(), once the project is kept

    [[nodiscard]] LinkState stateOf(const QString& path) const
    {
        const auto found = std::ranges::find(files, path, &LinkedFile::path);
        return found == files.end() ? LinkState::Current : found->state;
    }
};

struct RefreshChoices {
    std::optional<QStringList> only; ///< paths of the linked files to look at
    bool allowAll = false;           ///< see link_consent.h
};

/// Reads each linked file that has changed, and that the user has allowed. One in the project's folder becomes allowed
/// when it is found to hold just what the project has of it, since it can then give nothing away.
LinkRefresh refreshLinks(const Project& project, const QString& projectPath, const RefreshChoices& choices = {},
                         const Progress& progress = {});

} // namespace hexwright
