#pragma once

#include "file_menu/file_actions.h"
#include "store/history.h"

#include <QFileSystemWatcher>

namespace hexwright {

/// Notices when another program changes, replaces or removes the project's file. By itself it takes only the
/// games that a host has added.
class DiskWatch : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns the watch")
    Q_PROPERTY(State state MEMBER m_state NOTIFY changed)
    Q_PROPERTY(QString notice MEMBER m_notice NOTIFY changed)

public:
    enum State {
        InStep,
        Ahead,    ///< it has later revisions
        Replaced, ///< its history does not have the version that is open
        Unreadable,
    };
    Q_ENUM(State)

    DiskWatch(Document& document, FileActions& files);

    /// Joins the file's changes with the document's. A replaced file gets the open version into its history first.
    Q_INVOKABLE void keepBoth();

signals:
    void changed();

private:
    void lookSoon();
    void look();
    void judge(const std::vector<Revision>& revisions);
    void takePlayedGames();
    void setState(State state, const QString& notice);

    Document& m_document;
    FileActions& m_files;
    State m_state = InStep;
    QString m_notice;
    QFileSystemWatcher m_watcher;
    QTimer m_delay;
    Job m_job;
};

} // namespace hexwright
