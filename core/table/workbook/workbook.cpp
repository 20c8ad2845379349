#include "table/workbook/workbook.h"

#include "table/workbook/sheet_readers.h"

#include <QFileInfo>

namespace hexwright {
namespace {

constexpr QByteArrayView zipSignature = "PK\x03\x04";
/// Of .xls, and of any Office file with a password.
constexpr QByteArrayView compoundSignature = "\xD0\xCF\x11\xE0";

bool isOtherWorkbookPath(const QString& path)
{
    static const QStringList extensions{"xlsb", "xls", "fods", "numbers"};
    return extensions.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

Error otherWorkbook()
{
    return Error(Message::tr("this kind of workbook cannot be read; save it as .xlsx, .ods or CSV"));
}

} // namespace

bool isWorkbookPath(const QString& path)
{
    static const QStringList extensions{"xlsx", "xlsm", "ods"};
    return extensions.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive) || isOtherWorkbookPath(path);
}

void refuseOtherWorkbooks(const QString& path)
{
    if (isOtherWorkbookPath(path))
        throw otherWorkbook().inFile(path.toStdString());
}

bool looksLikeWorkbook(const QByteArray& bytes)
{
    return bytes.startsWith(zipSignature) || bytes.startsWith(compoundSignature);
}

std::vector<Sheet> readWorkbook(const QByteArray& bytes)
{
    if (bytes.startsWith(compoundSignature)) {
        constexpr std::string_view streamInUtf16("E\0n\0c\0r\0y\0p\0t\0e\0d\0P", 19);
        throw bytes.contains(QByteArrayView(streamInUtf16)) ? lockedWorkbook() : otherWorkbook();
    }
    ZipArchive archive(bytes);
    if (archive.has("META-INF/manifest.xml") && archive.read("META-INF/manifest.xml").contains("encryption-data"))
        throw lockedWorkbook();
    if (archive.has("content.xml"))
        return readOdsSheets(archive);
    if (archive.has("_rels/.rels") && !archive.has("xl/workbook.bin"))
        return readXlsxSheets(archive);
    throw otherWorkbook();
}

std::string cellName(int line, std::size_t column)
{
    constexpr std::size_t letters = 26;
    std::string name = std::to_string(line);
    for (++column; column > 0; column = (column - 1) / letters)
        name.insert(name.begin(), static_cast<char>('A' + (column - 1) % letters));
    return name;
}

} // namespace hexwright
