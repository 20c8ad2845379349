#include "table/table_text.h"

#include "base/error.h"
#include "files/files.h"

#include <QFileInfo>

namespace hexwright {
namespace {

Error workbookError()
{
    return Error(Message::tr("this is a workbook; in your spreadsheet program, save the sheet as CSV (UTF-8)"));
}

} // namespace

bool isWorkbookPath(const QString& path)
{
    static const QStringList extensions{"xlsx", "xlsm", "xlsb", "xls", "ods", "fods", "numbers"};
    return extensions.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

void refuseWorkbook(const QString& path)
{
    if (isWorkbookPath(path))
        throw workbookError().inFile(path.toStdString());
}

QByteArray tableText(const QByteArray& bytes, const QString& encoding)
{
    // A zip archive, and the container of older Office files.
    if (bytes.startsWith("PK\x03\x04") || bytes.startsWith("\xD0\xCF\x11\xE0"))
        throw workbookError();
    return checkedUtf8Text(bytes, encoding);
}

} // namespace hexwright
