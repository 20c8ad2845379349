#pragma once

#include "file_menu/file_actions.h"
#include "preferences/preferences.h"
#include "store/history.h"
#include "store/project_copies.h"

#include <QFileSystemWatcher>

namespace hexwright {

/// Notices when another program changes, replaces or removes the project's file, or puts a conflicted copy beside it.
/// By itself it takes only the games that a host has added.
class DiskWatch : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns the watch")
    Q_PROPERTY(State state MEMBER m_state NOTIFY changed)
    Q_PROPERTY(bool inGit READ inGit NOTIFY changed)
    Q_PROPERTY(bool hasEdits READ hasEdits NOTIFY changed)
    Q_PROPERTY(QString notice MEMBER m_notice NOTIFY changed)

public:
    enum State {
        InStep,
        Ahead,    ///< it has later revisions
        Replaced, ///< its history does not have the version that is open
        Unreadable,
        Switched, ///< it is that of another git branch
        Copied,   ///< it is in step, but a copy beside it has work that it lacks
    };
    Q_ENUM(State)

    DiskWatch(Document& document, FileActions& files);

    [[nodiscard]] bool inGit() const { return !m_branch.isEmpty(); }
    [[nodiscard]] bool hasEdits() const { return m_state != InStep && m_document.project() != m_files.base().project; }

    /// Joins the file's changes with the document's. A replaced file gets the open version into its history first.
    Q_INVOKABLE void keepBoth();
    /// Takes the file as it is, and of the open version only the edits that were never saved.
    Q_INVOKABLE void load();
    Q_INVOKABLE void mergeCopy() { emit mergeWanted(m_copy.path); }
    /// For good, however that copy goes on.
    Q_INVOKABLE void ignoreCopy();

signals:
    void changed();
    void mergeWanted(const QString& copy);

private:
    void lookSoon();
    void look();
    void judge(const std::vector<Revision>& revisions);
    void takePlayedGames();
    void lookForCopies();
    /// Unless git has gone to another branch, which says more.
    void tellOfOtherVersion(State state, const QString& notice);
    void setState(State state, const QString& notice);

    Document& m_document;
    FileActions& m_files;
    State m_state = InStep;
    QString m_notice;
    QString m_branch; ///< git's, when the file was last in step
    UnmergedCopy m_copy;
    Preferences m_preferences;
    QFileSystemWatcher m_watcher;
    QTimer m_delay;
    Job m_job;
};

} // namespace hexwright
