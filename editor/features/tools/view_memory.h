#pragma once

#include "file_menu/file_actions.h"
#include "tools/symmetry_control.h"

namespace hexwright {

/// Remembers a project's hidden and locked layers, and each scenario's symmetry. They are this user's way of working,
/// so they go among the preferences, under the project's path, and neither make a revision nor reach a co-designer.
class ViewMemory : public QObject {
public:
    ViewMemory(Document& document, FileActions& files, SymmetryControl& symmetry);

private:
    [[nodiscard]] QString key() const;
    void recallProject();
    void recallSymmetry();
    void noteLayers();
    void noteSymmetry();
    void store() const;

    Document& m_document;
    FileActions& m_files;
    SymmetryControl& m_symmetry;
    QVariantMap m_kept; ///< of the open project, also while it has no file
    QString m_scenario; ///< the one whose symmetry is set
};

} // namespace hexwright
