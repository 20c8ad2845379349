#pragma once

#include <QByteArray>
#include <QString>

namespace hexwright {

/// By its extension: a spreadsheet program's own file.
bool isWorkbookPath(const QString& path);
/// Throws an Error that names the file, and says to save it as CSV.
void refuseWorkbook(const QString& path);

/// checkedUtf8Text(), which also throws an Error for a workbook.
QByteArray tableText(const QByteArray& bytes, const QString& encoding);

} // namespace hexwright
