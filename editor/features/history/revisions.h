#pragma once

#include "file_menu/file_actions.h"
#include "history/comparison.h"
#include "store/history.h"

namespace hexwright {

/// The History dialog: the file's revisions, newest first, under the open version if that is none of them.
class Revisions : public hexwright::RowList {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns the revisions")
    Q_PROPERTY(hexwright::Comparison* comparison READ comparison CONSTANT)
    Q_PROPERTY(QList<QString> titles MEMBER m_titles NOTIFY listed)
    Q_PROPERTY(int chosen READ chosen NOTIFY choiceChanged)
    Q_PROPERTY(int against READ against NOTIFY choiceChanged)
    Q_PROPERTY(bool chosenIsSaved READ chosenIsSaved NOTIFY choiceChanged)
    Q_PROPERTY(QString chosenName READ chosenName NOTIFY choiceChanged)

public:
    Revisions(Document& document, FileActions& files);

    Comparison* comparison() { return &m_comparison; }
    // Rows. The comparison tells what turns `against` into `chosen`.
    [[nodiscard]] int chosen() const { return m_chosen; }
    [[nodiscard]] int against() const { return m_against; }
    [[nodiscard]] bool chosenIsSaved() const { return m_chosen >= 0 && m_revisions[m_chosen].number > 0; }
    [[nodiscard]] QString chosenName() const { return chosenIsSaved() ? m_revisions[m_chosen].name : QString(); }

    /// Reads the list; opened() follows.
    Q_INVOKABLE void open()
    {
        list([this] { choose(0); });
    }
    /// The same, comparing the open version with the newest in the file.
    Q_INVOKABLE void openOnFileChanges()
    {
        list([this] { compare(m_revisions.front().number == 0 ? 1 : 0, 0); });
    }
    Q_INVOKABLE void close() { m_comparison.clear(); }
    /// Compares it with the one before.
    Q_INVOKABLE void choose(int row);
    Q_INVOKABLE void compareAgainst(int row) { compare(m_chosen, row); }
    Q_INVOKABLE void nameChosen(const QString& name);
    /// Unsaved work is saved first, as a revision of its own.
    Q_INVOKABLE void restoreChosen();
    Q_INVOKABLE void saveNamed(const QString& name)
    {
        m_files.saveThen([] {}, name.trimmed());
    }

signals:
    void opened();
    void listed();
    void choiceChanged();

private:
    void list(const std::function<void()>& then);
    void showRows();
    void compare(int chosen, int against);
    [[nodiscard]] Comparison::Version versionAt(int row) const;
    void restore(qint64 number);

    Document& m_document;
    FileActions& m_files;
    std::vector<Revision> m_revisions; ///< by row; number 0 is the open version
    QStringList m_titles;
    int m_chosen = -1;
    int m_against = -1;
    Comparison m_comparison;
};

} // namespace hexwright
