#pragma once

#include "lists/row_list.h"
#include "recovery/autosave.h"

namespace hexwright {

/// The unsaved work that editors left behind when they died, newest first. A row's key is its file, which
/// cannot be read if it is marked.
class Recovery : public hexwright::RowList {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns the recovery")

public:
    Recovery(Document& document, FileActions& files);

    /// Turns autosave on, and offers what is in the folder.
    void start(const QString& folder = usualFolder());
    static QString usualFolder();

    /// Looks again, and says so if there is nothing.
    Q_INVOKABLE void offer();
    Q_INVOKABLE void recover(const QString& key);
    Q_INVOKABLE void discard(const QString& key);
    /// Leaves the rest for another time, or another editor.
    Q_INVOKABLE void putOff();

signals:
    void offered();
    /// There is nothing more to choose.
    void exhausted();

private:
    struct Leftover {
        std::shared_ptr<RecoverySlot> slot;
        Row row;
    };

    bool findLeftovers();
    std::shared_ptr<RecoverySlot> take(const QString& key);
    void showRows();

    FileActions& m_files;
    Autosave m_autosave;
    QString m_folder;
    std::vector<Leftover> m_leftovers;
};

} // namespace hexwright
