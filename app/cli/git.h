#pragma once

#include <QStringList>

#include <optional>

namespace hexwright::cli {

/// What git prints, without the last line break. Nothing if it fails. Throws an Error if there is no git.
std::optional<QString> askGit(const QStringList& arguments);

/// Whether git turned the file `from` into the file `to`.
bool filterThroughGit(const QStringList& arguments, const QString& from, const QString& to);

} // namespace hexwright::cli
