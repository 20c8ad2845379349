#pragma once

#include "linked/file_link.h"
#include "lists/row_list.h"
#include "table/columns.h"

namespace hexwright {

/// What has been chosen for a sheet, or for the one table of a text file.
struct SheetRequest {
    std::string sheet;
    bool isWanted = false;
    std::string deck;
    std::map<std::string, std::string> columns; ///< fields by heading
};

/// What has been chosen for one file. A plan fills in what is still open.
struct TableImportRequest {
    QString path;
    std::optional<bool> holdsPlaytests;
    std::string deckOnView;
    std::string encoding;
    bool isLinked = true;
    std::vector<SheetRequest> sheets;
};

/// A column as the dialog shows it.
struct ColumnPreview {
    Column column;
    bool inDoubt = false;
    QStringList firstCells;
    std::vector<std::string> values; ///< some of the different ones, if its field can be chosen with one
};

struct SheetPreview {
    std::vector<ColumnPreview> columns;
    std::vector<ColumnField> offered;
    std::string rest;
    QString problem;
};

/// What importing a file would do, or why it cannot be done.
struct TablePlan {
    TableImportRequest request;
    std::vector<SheetPreview> sheets; ///< as in the request
    QString problem;
    std::optional<Patch> patch;  ///< nothing if it would change nothing
    std::vector<FileLink> links; ///< for noteImported()
    std::vector<Row> rows;       ///< remarks on the file come first, and are marked
};

/// `scenario` is the one on view. `projectPath` is empty for a project without a file.
TablePlan planTableImport(const TableImportRequest& request, const Project& project, const std::string& scenario,
                          const QString& projectPath);

} // namespace hexwright
