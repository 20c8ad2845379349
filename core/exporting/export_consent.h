#pragma once

#include "files/files.h"

namespace hexwright {

/// Where an export writes without being at home: outside the project's folder, or in a hidden file or folder of it,
/// such as .git. A project may be a stranger's, so only the user can allow that.
struct OutsidePlace {
    QString path;       ///< the export's own file, which stands for those beside it too, or where a link leads
    QString format;     ///< another would write other files there
    bool named = false; ///< whoever chose the export's file has chosen this place

    bool operator==(const OutsidePlace&) const = default;
};

/// Of an export to `path` that writes `files`. A project without a file has no folder.
std::vector<OutsidePlace> outsidePlaces(const QString& projectPath, const QString& path, const QString& format,
                                        std::span<const NamedBytes> files);

// What is allowed is kept with the user's settings, for the project at this path.

/// The paths that are not allowed yet. If the user has `chosen` the export's file, what that names needs no leave.
QStringList placesToAllow(const QString& projectPath, std::span<const OutsidePlace> places, bool chosen);
void allowPlaces(const QString& projectPath, std::span<const OutsidePlace> places);

} // namespace hexwright
