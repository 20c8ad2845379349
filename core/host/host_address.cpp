#include "host/host_address.h"

#include "base/error.h"

#include <QNetworkInterface>
#include <QRegularExpression>

namespace hexwright {
namespace {

bool isEveryAddress(const QHostAddress& address)
{
    return address == QHostAddress::AnyIPv4 || address == QHostAddress::AnyIPv6;
}

/// The one that others on the same network are likeliest to reach.
QHostAddress lanAddress()
{
    static const QRegularExpression forGuests("^(docker|br-|veth|virbr|vmnet|vboxnet|lxc|lxd|podman|cni)");
    QHostAddress best(QHostAddress::LocalHost);
    int bestRank = 0;
    for (const QNetworkInterface& card : QNetworkInterface::allInterfaces()) {
        const bool physical = card.type() == QNetworkInterface::Ethernet || card.type() == QNetworkInterface::Wifi;
        const int rank = physical && !card.name().contains(forGuests) ? 2 : 1;
        for (const QNetworkAddressEntry& entry : card.addressEntries()) {
            if (rank > bestRank && card.flags().testFlag(QNetworkInterface::IsRunning) && entry.ip().isGlobal() &&
                entry.ip().protocol() == QAbstractSocket::IPv4Protocol) {
                best = entry.ip();
                bestRank = rank;
            }
        }
    }
    return best;
}

QHostAddress listeningAddress(const QString& typed)
{
    if (typed.isEmpty() || typed.compare("localhost", Qt::CaseInsensitive) == 0)
        return {QHostAddress::LocalHost};
    const QHostAddress address(QString(typed).remove('[').remove(']'));
    if (address.isNull()) {
        throw Error(Message::tr("“%1” is no IP address; 0.0.0.0 stands for all that this computer has")
                        .arg(typed.toStdString()));
    }
    if (!isEveryAddress(address) && !address.isLoopback() && !QNetworkInterface::allAddresses().contains(address))
        throw Error(Message::tr("this computer does not have the address %1").arg(typed.toStdString()));
    return address;
}

QUrl checkedPublicUrl(const QString& typed)
{
    const QUrl url = QUrl(typed.trimmed(), QUrl::StrictMode).adjusted(QUrl::NormalizePathSegments);
    if (!typed.isEmpty() && ((url.scheme() != "https" && url.scheme() != "http") || url.host().isEmpty() ||
                             url.hasQuery() || url.hasFragment() || !url.userInfo().isEmpty())) {
        throw Error(Message::tr("“%1” is not an address such as https://example.org/play").arg(typed.toStdString()));
    }
    QUrl bare = url.adjusted(QUrl::StripTrailingSlash);
    if (bare.path() == "/")
        bare.setPath({});
    return bare;
}

std::tuple<QString, QString, int> originOfUrl(const QUrl& url)
{
    return {url.scheme(), url.host(), url.port(url.scheme() == "https" ? 443 : 80)};
}

} // namespace

HostAddress::HostAddress(const QString& listen, const QString& publicUrl)
    : m_listening(listeningAddress(listen)), m_public(checkedPublicUrl(publicUrl))
{
    const QString machine = QSysInfo::machineHostName().toLower();
    m_names = QStringList{"localhost", machine, machine.section('.', 0, 0) + ".local", m_public.host()};
    m_names.removeAll(QString());
}

QString HostAddress::base(int port) const
{
    if (proxied())
        return m_public.toString(QUrl::FullyEncoded);
    QUrl url;
    url.setScheme("http");
    url.setHost((isEveryAddress(m_listening) ? lanAddress() : m_listening).toString());
    url.setPort(port);
    return url.toString();
}

QString HostAddress::withoutPublicPath(const QString& path) const
{
    const QString prefix = m_public.path();
    return path.startsWith(prefix + "/t/") ? path.mid(prefix.size()) : path;
}

bool HostAddress::isOwnHost(const QString& hostHeader) const
{
    QUrl url;
    url.setAuthority(hostHeader, QUrl::StrictMode);
    return url.isValid() && !hostHeader.contains('@') &&
           (m_names.contains(url.host()) || !QHostAddress(url.host()).isNull());
}

bool HostAddress::isOwnOrigin(const QString& originHeader, const QString& hostHeader) const
{
    const QUrl url(originHeader, QUrl::StrictMode);
    const auto origin = originOfUrl(url);
    return !url.host().isEmpty() &&
           (origin == originOfUrl(m_public) || origin == originOfUrl(QUrl("http://" + hostHeader)));
}

} // namespace hexwright
