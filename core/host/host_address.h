#pragma once

#include <QHostAddress>
#include <QUrl>

namespace hexwright {

/// Where a host listens, and by which names it may be reached.
class HostAddress {
public:
    /// As in HostOptions. Throws an Error for either that is none.
    HostAddress(const QString& listen, const QString& publicUrl);

    [[nodiscard]] const QHostAddress& listening() const { return m_listening; }
    [[nodiscard]] bool proxied() const { return !m_public.isEmpty(); }

    /// What each link begins with, without a slash at its end.
    [[nodiscard]] QString base(int port) const;
    /// A proxy may pass on the public URL's path, or take it off.
    [[nodiscard]] QString withoutPublicPath(const QString& path) const;

    /// Not for a name that somebody else could point at this machine.
    [[nodiscard]] bool isOwnHost(const QString& hostHeader) const;
    [[nodiscard]] bool isOwnOrigin(const QString& originHeader, const QString& hostHeader) const;

private:
    QHostAddress m_listening;
    QUrl m_public;
    QStringList m_names;
};

} // namespace hexwright
