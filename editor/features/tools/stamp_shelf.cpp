#include "tools/stamp_shelf.h"

#include "edit/names.h"
#include "files/files.h"
#include "preferences/preferences.h"
#include "qtbase/paths.h"
#include "serial/scenario_json.h"

#include <QUrl>

namespace hexwright {
namespace {

constexpr QLatin1String stampSuffix(".json");

QString stampFile(const QString& name)
{
    return QString::fromLatin1(QUrl::toPercentEncoding(name, " ", ".")) + stampSuffix;
}

} // namespace

StampShelf::StampShelf() : m_folder(Preferences().folder().filePath(QStringLiteral("stamps")))
{
    refresh();
}

void StampShelf::refresh()
{
    m_names.clear();
    for (const QString& file : m_folder.entryList({u'*' + stampSuffix}, QDir::Files, QDir::Name | QDir::LocaleAware)) {
        if (const QString name = QUrl::fromPercentEncoding(file.chopped(stampSuffix.size()).toUtf8());
            stampFile(name) == file)
            m_names << name;
    }
}

qint64 StampShelf::bytesOf(const QString& name) const
{
    return QFileInfo(m_folder.filePath(stampFile(name))).size();
}

Scenario StampShelf::load(const QString& name) const
{
    Scenario clip;
    Notices notices;
    readFileWith(m_folder.filePath(stampFile(name)), notices,
                 [&](const QByteArray& bytes) { clip = readScenarioJson(stringView(utf8Text(bytes)), notices); });
    return clip;
}

void StampShelf::keep(const QString& name, Scenario clip)
{
    clip.name = name.toStdString();
    checkNewName(m_folder.exists(stampFile(name)) ? NameSet{clip.name} : NameSet(), clip.name);
    m_folder.mkpath(QStringLiteral("."));
    writeFiles(
        std::array{NamedBytes{m_folder.filePath(stampFile(name)), QByteArray::fromStdString(writeScenarioJson(clip))}});
    refresh();
}

void StampShelf::remove(const QString& name)
{
    if (QFile file(m_folder.filePath(stampFile(name))); file.exists() && !file.remove())
        throw cannotWrite(file.fileName(), file.errorString());
    refresh();
}

} // namespace hexwright
