#pragma once

#include "file_menu/file_actions.h"
#include "linked/refresh.h"
#include "lists/row_list.h"
#include "parts/exposed.h"

#include <QFileSystemWatcher>

namespace hexwright {

/// Reads the project's linked tables and pictures again when they change on disk, as one undo step, and tells what
/// that did.
class LinkWatch : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns the watch")
    /// Of the last reading, until it is dismissed.
    Q_PROPERTY(QString notice MEMBER m_notice NOTIFY changed)
    Q_PROPERTY(bool warns MEMBER m_warns NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool asksLeave READ asksLeave NOTIFY changed)
    Q_PROPERTY(hexwright::RowList* links MEMBER m_linkRows CONSTANT)
    Q_PROPERTY(hexwright::RowList* changes MEMBER m_changeRows CONSTANT)
    Q_PROPERTY(hexwright::Job* job READ job CONSTANT)

public:
    /// It waits while the window `isBusy`.
    LinkWatch(Document& document, FileActions& files, std::function<bool()> isBusy);

    Job* job() { return &m_job; }
    /// The last reading is the last edit.
    [[nodiscard]] bool canUndo() const;
    /// Some files have changed that the user has not allowed.
    [[nodiscard]] bool asksLeave() const { return !filesToAllow().empty(); }

    /// Looks at every file, also at one whose reading has been undone.
    Q_INVOKABLE void readAgain();
    Q_INVOKABLE void allow();
    Q_INVOKABLE void unlink(int row);
    Q_INVOKABLE void undo();
    Q_INVOKABLE void dismiss();

signals:
    void changed();

private:
    /// Of each link's path: the sizes and times of its files.
    using Stamps = std::map<QString, QString>;

    void lookSoon();
    void look();
    void listLinks();
    /// Also watches the files.
    Stamps stampFiles();
    void arrive(const LinkRefresh& found, const Stamps& stamps);
    void tell(const LinkRefresh& found, const Notices& problems);
    void showLinks();
    [[nodiscard]] QStringList filesToAllow() const;

    Document& m_document;
    FileActions& m_files;
    std::function<bool()> m_isBusy;
    std::vector<FileLink> m_links;
    std::pair<std::vector<Setting>, std::vector<std::string>> m_listedFor; ///< settings, and pictures' keys
    Stamps m_seen;                                                         ///< at the last look
    Stamps m_read;                                                         ///< at the last reading of each
    std::map<QString, LinkedFile> m_found;
    QString m_notice;
    bool m_warns = false;
    int m_step = -1; ///< the history's index just after the last reading
    Exposed<RowList> m_linkRows;
    Exposed<RowList> m_changeRows;
    QFileSystemWatcher m_watcher;
    QTimer m_delay;
    Job m_job;
};

} // namespace hexwright
