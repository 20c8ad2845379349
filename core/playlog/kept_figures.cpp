#include "playlog/kept_figures.h"

#include "balance/playtests/known_figures.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDataStream>
#include <QDateTime>
#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>

namespace hexwright {
namespace {

/// It fits only these bytes and this build, since another's bots may play differently.
QByteArray sealOfFigures(const QByteArray& bytes)
{
    const QDateTime built = QFileInfo(QCoreApplication::applicationFilePath()).lastModified();
    return QCryptographicHash::hash(QByteArray::number(built.toMSecsSinceEpoch()) + bytes, QCryptographicHash::Sha1)
               .toHex() +
           '\n';
}

} // namespace

KeptFigures::KeptFigures(const QString& name)
    : m_path(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + QStringLiteral("/Hexwright/") +
             name)
{
    QFile file(m_path);
    if (!file.open(QIODevice::ReadOnly))
        return;
    const QByteArray seal = file.readLine();
    const QByteArray bytes = file.readAll();
    if (seal != sealOfFigures(bytes))
        return;
    for (QDataStream stream(bytes); !stream.atEnd();) {
        QByteArray key;
        QList<double> values;
        stream >> key >> values;
        m_newestRead = key.toStdString();
        balance::rememberFigures({m_newestRead, {values.begin(), values.end()}});
    }
}

KeptFigures::~KeptFigures()
{
    const std::vector<balance::KnownFigures> figures = balance::allKnownFigures();
    if (figures.empty() || figures.back().key == m_newestRead)
        return;
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    for (const auto& [key, values] : figures)
        stream << QByteArray::fromStdString(key) << QList<double>(values.begin(), values.end());
    QSaveFile file(m_path);
    if (QFileInfo(file.fileName()).dir().mkpath(QStringLiteral(".")) && file.open(QIODevice::WriteOnly)) {
        file.write(sealOfFigures(bytes) + bytes);
        file.commit();
    }
}

} // namespace hexwright
