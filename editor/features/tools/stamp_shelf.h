#pragma once

#include "model/scenario.h"

#include <QDir>

namespace hexwright {

/// The designer's named stamps, which every project shares: one scenario file each. These throw an Error that names the
/// file and the cause.
class StampShelf {
public:
    /// Beside the user's preferences.
    StampShelf();

    [[nodiscard]] const QStringList& names() const { return m_names; }
    /// Finds those that another window has kept or deleted.
    void refresh();

    [[nodiscard]] qint64 bytesOf(const QString& name) const;
    [[nodiscard]] Scenario load(const QString& name) const;
    /// Refuses a name that is empty or taken.
    void keep(const QString& name, Scenario clip);
    void remove(const QString& name);

private:
    QDir m_folder;
    QStringList m_names;
};

} // namespace hexwright
