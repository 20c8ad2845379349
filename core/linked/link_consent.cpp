#include "linked/link_consent.h"

#include "files/files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSettings>

#include <mutex>

namespace hexwright {
namespace {

/// The real paths that are allowed for one project.
class AllowedLinks {
public:
    explicit AllowedLinks(const QString& projectPath)
    {
        if (!projectPath.isEmpty())
            m_key = QCryptographicHash::hash(realPath(projectPath).toUtf8(), QCryptographicHash::Sha256).toHex();
    }

    [[nodiscard]] QStringList paths() const
    {
        return m_key.isEmpty() ? untitled() : m_settings.value(m_key).toStringList();
    }

    void add(const QStringList& more)
    {
        QStringList all = paths() + more;
        all.removeDuplicates();
        if (m_key.isEmpty())
            untitled() = all;
        else if (all != paths())
            m_settings.setValue(m_key, all);
    }

private:
    static QStringList& untitled()
    {
        static QStringList paths;
        return paths;
    }

    static inline std::mutex mutex;
    std::scoped_lock<std::mutex> m_lock{mutex};
    QSettings m_settings{QSettings::IniFormat, QSettings::UserScope, QStringLiteral("Hexwright"),
                         QStringLiteral("allowed-links")};
    QString m_key;
};

} // namespace

bool liesBeside(const QString& neighbour, const QString& path)
{
    if (neighbour.isEmpty())
        return false;
    const QString relative = QDir(realPath(QFileInfo(neighbour).path())).relativeFilePath(realPath(path));
    // A step up begins with a dot, as a hidden name does.
    return QDir::isRelativePath(relative) && !(u'/' + relative).contains(u"/.");
}

QStringList linksToAllow(const QString& projectPath, const QStringList& paths)
{
    const QStringList allowed = AllowedLinks(projectPath).paths();
    QStringList others = paths;
    others.removeIf([&](const QString& path) { return allowed.contains(realPath(path)); });
    return others;
}

void allowLinks(const QString& projectPath, const QStringList& paths)
{
    QStringList real;
    std::ranges::transform(paths, std::back_inserter(real), realPath);
    AllowedLinks(projectPath).add(real);
}

void carryLinkConsent(const QString& from, const QString& to)
{
    const QStringList paths = AllowedLinks(from).paths();
    AllowedLinks(to).add(paths);
}

} // namespace hexwright
