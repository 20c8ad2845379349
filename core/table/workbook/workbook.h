#pragma once

#include "table/table.h"

namespace hexwright {

/// One sheet of a workbook, with its cells as text.
struct Sheet {
    std::string name;
    bool hidden = false;
    bool tooWide = false;       ///< it has cells past RowReader::mostColumns
    std::vector<TableRow> rows; ///< none is blank
    std::vector<CellFault> faults;
};

/// By its extension, also of a kind that cannot be read.
bool isWorkbookPath(const QString& path);
/// Throws an Error that names the file and says how to save it, if its extension is of such a kind.
void refuseOtherWorkbooks(const QString& path);

/// By how it begins.
bool looksLikeWorkbook(const QByteArray& bytes);
/// Reads .xlsx and .ods. Throws an Error with the cause.
std::vector<Sheet> readWorkbook(const QByteArray& bytes);

/// “B3”. The column counts from 0.
std::string cellName(int line, std::size_t column);

} // namespace hexwright
