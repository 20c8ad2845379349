#pragma once

#include "lists/row_list.h"
#include "preferences/preferences.h"

namespace hexwright {

/// The projects last opened or saved, latest first. A row's key is its path, and it is marked if the file is gone.
class RecentFiles : public hexwright::RowList {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The welcome page owns it")

public:
    RecentFiles() { refresh(); }

    void add(const QString& path) { keep(QStringList(path) + paths()); }
    Q_INVOKABLE void forget(const QString& path);
    /// Looks again at which files are there.
    void refresh();

private:
    [[nodiscard]] QStringList paths() const;
    void keep(const QStringList& paths);

    Preferences m_preferences;
};

} // namespace hexwright
