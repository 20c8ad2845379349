#pragma once

#include "file_menu/file_actions.h"
#include "recovery/recovery_slot.h"

namespace hexwright {

/// Keeps a recovery file for as long as the document has unsaved work. It never touches the project's own file.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(Document& document, FileActions& files);
    ~Autosave() override;

    /// Nothing is written before this.
    void start(const QString& folder);
    /// The document has just been recovered from `slot`, which is this editor's from now on.
    void takeOver(std::shared_ptr<RecoverySlot> slot);

private:
    void noteChange();
    void write();
    void dropSlot();

    Document& m_document;
    FileActions& m_files;
    QString m_folder;
    std::shared_ptr<RecoverySlot> m_slot;
    std::optional<Project> m_written;
    bool m_warned = false;
    QTimer m_delay;
    Job m_job;
};

} // namespace hexwright
