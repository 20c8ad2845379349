#pragma once

#include "file_menu/file_actions.h"
#include "forms/form_model.h"
#include "imports/table_plan.h"
#include "parts/exposed.h"

namespace hexwright {

/// Shows how a table of cards or playtests is read and what it would change, and then imports it, for one file after
/// another.
class TableImporter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The imports own the table importer")
    Q_PROPERTY(QString fileName READ fileName NOTIFY fileChanged)
    Q_PROPERTY(QString problem READ problem NOTIFY planned)
    Q_PROPERTY(int questioned READ questioned NOTIFY planned)
    Q_PROPERTY(bool ready READ ready NOTIFY planned)
    Q_PROPERTY(bool linked READ linked WRITE setLinked NOTIFY planned)
    Q_PROPERTY(bool hasSheets READ hasSheets NOTIFY planned)
    /// None for a text file. One is inactive if it is not imported, and marked if it has a problem.
    Q_PROPERTY(hexwright::RowList* sheets MEMBER m_sheets CONSTANT)
    /// The sheet whose deck and columns are on show.
    Q_PROPERTY(int shown MEMBER m_shown NOTIFY planned)
    Q_PROPERTY(hexwright::FormModel* form MEMBER m_form CONSTANT)
    /// A choice for each column. Its `preview` has the first cells, a line each, and it is marked if it is in doubt.
    Q_PROPERTY(hexwright::FormModel* columns MEMBER m_columns CONSTANT)
    Q_PROPERTY(hexwright::RowList* changes MEMBER m_changes CONSTANT)
    Q_PROPERTY(hexwright::Job* job READ job CONSTANT)

public:
    TableImporter(Document& document, FileActions& files);

    /// Unless it is told, it finds out what the file holds.
    void offer(const QString& path, std::optional<bool> holdsPlaytests = {});
    /// Empty while there is nothing to ask.
    [[nodiscard]] QString fileName() const;
    [[nodiscard]] const QString& problem() const
    {
        return preview().problem.isEmpty() ? m_plan.problem : preview().problem;
    }
    /// The first column that is in doubt, or -1.
    [[nodiscard]] int questioned() const;
    [[nodiscard]] bool ready() const { return m_plan.patch.has_value(); }
    [[nodiscard]] bool linked() const { return m_request.isLinked; }
    [[nodiscard]] bool hasSheets() const { return m_sheets.rowCount() > 0; }
    void setLinked(bool linked);
    Job* job() { return &m_job; }

    Q_INVOKABLE void showSheet(int place);
    Q_INVOKABLE void toggleSheet(int place);
    /// The columns that are in doubt hold nothing that we know.
    Q_INVOKABLE void dismissDoubts();
    Q_INVOKABLE void accept();
    Q_INVOKABLE void skip();

signals:
    void fileChanged();
    void planned();
    void playtestsImported();

private:
    void begin();
    Fields describe();
    Fields describeColumns();
    void chooseColumn(const std::string& label, const std::string& choice);
    void plan();
    void show(TablePlan plan);
    [[nodiscard]] const SheetPreview& preview() const;

    Document& m_document;
    FileActions& m_files;
    std::deque<TableImportRequest> m_waiting;
    TableImportRequest m_request; ///< its path is empty while there is none
    TablePlan m_plan;
    int m_shown = 0;
    Exposed<RowList> m_sheets;
    Exposed<FormModel> m_form;
    Exposed<FormModel> m_columns;
    Exposed<RowList> m_changes;
    Job m_job;
};

} // namespace hexwright
