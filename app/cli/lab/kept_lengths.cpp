#include "cli/lab/kept_lengths.h"

#include "balance/playtests/known_lengths.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDataStream>
#include <QDateTime>
#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>

namespace hexwright::cli {
namespace {

QString keptLengthsPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) +
           QStringLiteral("/Hexwright/lengths");
}

/// It fits only these bytes and this build, since another's bots may play differently.
QByteArray sealOfLengths(const QByteArray& bytes)
{
    const QDateTime built = QFileInfo(QCoreApplication::applicationFilePath()).lastModified();
    return QCryptographicHash::hash(QByteArray::number(built.toMSecsSinceEpoch()) + bytes, QCryptographicHash::Sha1)
               .toHex() +
           '\n';
}

} // namespace

KeptLengths::KeptLengths()
{
    QFile file(keptLengthsPath());
    if (!file.open(QIODevice::ReadOnly))
        return;
    const QByteArray seal = file.readLine();
    const QByteArray bytes = file.readAll();
    if (seal != sealOfLengths(bytes))
        return;
    for (QDataStream stream(bytes); !stream.atEnd();) {
        QByteArray key;
        balance::Estimate rounds;
        stream >> key >> rounds.value >> rounds.low >> rounds.high;
        m_newestRead = key.toStdString();
        balance::rememberLength({m_newestRead, rounds});
    }
}

KeptLengths::~KeptLengths()
{
    const std::vector<balance::KnownLength> lengths = balance::knownLengths();
    if (lengths.empty() || lengths.back().key == m_newestRead)
        return;
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    for (const auto& [key, rounds] : lengths)
        stream << QByteArray::fromStdString(key) << rounds.value << rounds.low << rounds.high;
    QSaveFile file(keptLengthsPath());
    if (QFileInfo(file.fileName()).dir().mkpath(QStringLiteral(".")) && file.open(QIODevice::WriteOnly)) {
        file.write(sealOfLengths(bytes) + bytes);
        file.commit();
    }
}

} // namespace hexwright::cli
