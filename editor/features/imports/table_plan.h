#pragma once

#include "edit/patch.h"
#include "lists/row_list.h"
#include "table/columns.h"

namespace hexwright {

/// What has been chosen for one table.
struct TableRequest {
    QString path;
    bool holdsPlaytests = false;
    std::string deck;
    std::string encoding;
    std::map<std::string, std::string> columns; ///< fields by heading
};

/// A column as the dialog shows it.
struct ColumnPreview {
    Column column;
    bool inDoubt = false;
    QStringList firstCells;
    std::vector<std::string> values; ///< some of the different ones, if its field can be chosen with one
};

/// What importing a table would do, or why it cannot be done.
struct TablePlan {
    std::vector<ColumnPreview> columns;
    std::vector<ColumnField> offered;
    std::string rest;
    QString problem;
    std::optional<Patch> patch; ///< nothing if it would change nothing
    std::vector<Row> rows;      ///< remarks on the file come first, and are marked
};

/// `scenario` is the one on view. `projectPath` is empty for a project without a file.
TablePlan planTableImport(const TableRequest& request, const Project& project, const std::string& scenario,
                          const QString& projectPath);

} // namespace hexwright
