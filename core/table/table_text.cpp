#include "table/table_text.h"

#include "base/error.h"

#include <QFileInfo>
#include <QStringDecoder>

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
    const auto marked = QStringConverter::encodingForData(bytes);
    const QByteArray name = marked ? QByteArray(QStringConverter::nameForEncoding(*marked))
                                   : (encoding.isEmpty() ? "UTF-8" : encoding.toUtf8());
    QStringDecoder decoder(name.constData());
    if (!decoder.isValid())
        throw Error(Message::tr("--encoding knows no “%1”; try one such as windows-1252").arg(name.toStdString()));
    QByteArray utf8;
    utf8.reserve(bytes.size());
    const auto add = [&](const QString& text) {
        const qsizetype bad = text.indexOf(decoder.hasError() ? QChar::ReplacementCharacter : QChar::Null);
        if (bad >= 0) {
            throw Error(Message::tr("this is not text in %1; save it as UTF-8, or name its encoding, as in --encoding "
                                    "windows-1252")
                            .arg(name.toStdString()),
                        Message::tr("line %1").arg(utf8.count('\n') + QStringView(text).left(bad).count('\n') + 1));
        }
        utf8 += text.toUtf8();
    };
    // All at once would take six times the file's size, before any limit is tested.
    constexpr qsizetype piece = 1 << 20;
    for (qsizetype start = 0; start < bytes.size(); start += piece)
        add(decoder(bytes.mid(start, piece)));
    // The decoder holds back a letter that is cut off, until more follows.
    add(QString(decoder(QByteArray(4, '\0'))).remove(QChar::Null));
    return utf8;
}

} // namespace hexwright
