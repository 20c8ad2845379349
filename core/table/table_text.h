#pragma once

#include <QByteArray>
#include <QString>

namespace hexwright {

/// By its extension: a spreadsheet program's own file.
bool isWorkbookPath(const QString& path);
/// Throws an Error that names the file, and says to save it as CSV.
void refuseWorkbook(const QString& path);

/// UTF-8 without a byte order mark. A mark in `bytes` counts before `encoding`, which is empty for UTF-8.
/// Throws an Error for a workbook, and for bytes that are no text in that encoding.
QByteArray tableText(const QByteArray& bytes, const QString& encoding);

} // namespace hexwright
