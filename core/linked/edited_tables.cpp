#include "linked/edited_tables.h"

#include "formats/cards/card_columns.h"
#include "formats/cards/card_import.h"
#include "model/limits.h"
#include "qtbase/text.h"
#include "store/file_header.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSettings>

namespace hexwright {
namespace {

QSettings knownTables()
{
    return {QSettings::IniFormat, QSettings::UserScope, QStringLiteral("Hexwright"), QStringLiteral("known-tables")};
}

QString knownTableKey(const QString& path)
{
    return QCryptographicHash::hash(realPath(path).toUtf8(), QCryptographicHash::Sha256).toHex();
}

bool isCardExport(const NamedBytes& file)
{
    static const QRegularExpression header(R"(\A\x{FEFF}?(qty[,\t])?id[,\t]name([,\t]kind|\r))");
    return QString::fromUtf8(file.bytes.left(32)).contains(header);
}

bool isMapOfAnotherEditor(const NamedBytes& file)
{
    const QString suffix = QFileInfo(file.name).suffix().toLower();
    return suffix == u"tmx" || suffix == u"tmj" || suffix == u"map" ||
           (suffix == u"json" && file.bytes.contains(R"("nextobjectid")"));
}

bool holdsDesignersWork(const NamedBytes& file)
{
    const QByteArray present = readFile(file.name);
    if (present == file.bytes || present.trimmed().isEmpty())
        return false;
    const QString known = knownTables().value(knownTableKey(file.name)).toString();
    if (!known.isEmpty())
        return known != qstring(Asset::fromBytes(present.toStdString()).key());
    if (!isCardExport(file))
        return false;
    try {
        // Another encoding spells the headings that matter alike.
        const TableSource source = tablesIn(file.name, "ISO-8859-1", present).front();
        checkHoldsCards(source, {});
        return !isExportedCardTable(openCardTable(source).table);
    } catch (const Error&) {
        return false;
    }
}

} // namespace

void noteKnownTable(const QString& path, std::string_view hash)
{
    knownTables().setValue(knownTableKey(path), qstring(hash));
}

void noteImportedMap(const QString& path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || isProjectPath(path) || !file.open(QIODevice::ReadOnly))
        return;
    if (const NamedBytes map{path, file.read(limits::fileBytes)}; isMapOfAnotherEditor(map))
        noteKnownTable(path, Asset::fromBytes(map.bytes.toStdString()).key());
}

void refuseToOverwriteEdits(std::span<const NamedBytes> files)
{
    for (const NamedBytes& file : files) {
        const bool isTable = isCardExport(file);
        if ((!isTable && !isMapOfAnotherEditor(file)) || !QFileInfo(file.name).isFile() || !holdsDesignersWork(file))
            continue;
        throw Error(
            isTable ? Message::tr("this table has edits that were never imported, so nothing was written; import it "
                                  "first, delete it, or choose another name")
                    : Message::tr("this map has edits that were never imported, so nothing was written; import it "
                                  "first, delete it, or choose another name"),
            {}, file.name.toStdString());
    }
}

void noteWrittenTables(std::span<const NamedBytes> files)
{
    for (const NamedBytes& file : files) {
        if (isCardExport(file) || isMapOfAnotherEditor(file))
            noteKnownTable(file.name, Asset::fromBytes(file.bytes.toStdString()).key());
    }
}

} // namespace hexwright
