#include "welcome/recent_files.h"

#include <QDir>
#include <QFileInfo>

namespace hexwright {
namespace {

constexpr QLatin1String recentFilesKey("recentFiles");
constexpr int mostRecentFiles = 8;

} // namespace

void RecentFiles::forget(const QString& path)
{
    QStringList rest = paths();
    rest.removeAll(path);
    keep(rest);
}

void RecentFiles::refresh()
{
    std::vector<Row> rows;
    for (const QString& path : paths()) {
        const QFileInfo file(path);
        rows.push_back({.key = path,
                        .title = file.fileName(),
                        .detail = file.exists() ? QDir::toNativeSeparators(file.path()) : tr("not found"),
                        .marked = !file.exists()});
    }
    setRows(rows);
}

QStringList RecentFiles::paths() const
{
    QStringList kept = m_preferences.value(recentFilesKey, QStringList()).toStringList();
    kept.removeAll(QString());
    kept.removeDuplicates();
    return kept.mid(0, mostRecentFiles);
}

void RecentFiles::keep(const QStringList& paths)
{
    m_preferences.setValue(recentFilesKey, paths);
    refresh();
}

} // namespace hexwright
