#include "exporting/export_consent.h"

#include "linked/link_consent.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSettings>

namespace hexwright {
namespace {

QSettings consentSettings()
{
    return {QSettings::IniFormat, QSettings::UserScope, QStringLiteral("Hexwright"), QStringLiteral("allowed-exports")};
}

QString consentKey(const QString& projectPath, const OutsidePlace& place)
{
    const QStringList parts{projectPath.isEmpty() ? QString() : realPath(projectPath), place.path, place.format};
    return QCryptographicHash::hash(parts.join(QChar::Null).toUtf8(), QCryptographicHash::Sha256).toHex();
}

} // namespace

std::vector<OutsidePlace> outsidePlaces(const QString& projectPath, const QString& path, const QString& format,
                                        std::span<const NamedBytes> files)
{
    const QFileInfo chosen(QDir::cleanPath(path));
    const QDir folder(realPath(chosen.path()));
    std::vector<OutsidePlace> places;
    for (const NamedBytes& file : files) {
        const QString real = realPath(file.name);
        if (liesBeside(projectPath, real))
            continue;
        const QString name = chosen.absoluteDir().relativeFilePath(QFileInfo(file.name).absoluteFilePath());
        const bool isLink = real != folder.filePath(name);
        const OutsidePlace place{isLink ? real : folder.filePath(chosen.fileName()), format,
                                 !isLink || name == chosen.fileName()};
        if (std::ranges::count(places, place) == 0)
            places.push_back(place);
    }
    return places;
}

QStringList placesToAllow(const QString& projectPath, std::span<const OutsidePlace> places, bool chosen)
{
    const QSettings settings = consentSettings();
    QStringList paths;
    for (const OutsidePlace& place : places) {
        if (!(chosen && place.named) && !settings.contains(consentKey(projectPath, place)))
            paths << place.path;
    }
    paths.removeDuplicates();
    return paths;
}

void allowPlaces(const QString& projectPath, std::span<const OutsidePlace> places)
{
    QSettings settings = consentSettings();
    for (const OutsidePlace& place : places)
        settings.setValue(consentKey(projectPath, place), place.path); // the value is for the user to read
}

} // namespace hexwright
