#include "host/reception.h"

#include "host/host_limits.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QScopeGuard>

namespace hexwright {
namespace {

/// Links are looked up by this, so the time that it takes tells nothing of a secret.
QByteArray digestOfSecret(const QString& secret)
{
    return QCryptographicHash::hash(secret.toUtf8(), QCryptographicHash::Sha256);
}

HttpReply noSuchTable()
{
    return httpRefusal(404, Message::tr("no table has this link. It may be cut short, or its table has been closed"));
}

HttpReply tooManyCalls()
{
    HttpReply reply = httpRefusal(429, Message::tr("too many requests; try again in a moment"));
    reply.headers["Retry-After"] = "1";
    return reply;
}

HttpReply unavailable(const HostedTable& table)
{
    return table.closed() ? noSuchTable()
                          : httpRefusal(500, Message::tr("this table cannot go on. Its host has been told why"));
}

HttpReply kitReply(HostedTable& table, const HttpRequest& request)
{
    const std::shared_ptr<ShelvedScenario> scenario = table.scenario();
    if (!scenario)
        return unavailable(table);
    HttpReply reply{200, scenario->kit()};
    const QString tag = QStringLiteral("\"%1\"").arg(qHash(reply.body));
    reply.headers = {{"Cache-Control", "private, no-cache"}, {"ETag", tag.toStdString()}};
    if (request.header("if-none-match").contains(tag)) {
        reply.status = 304;
        reply.body.clear();
    }
    return reply;
}

} // namespace

HostedTable::Clock::duration Reception::Allowance::excess(HostedTable::Clock::duration each, int burst)
{
    const auto now = HostedTable::Clock::now();
    paidAt = std::max(paidAt, now);
    return paidAt - now - (burst - 1) * each;
}

Reception::Reception(HostAddress address) : m_address(std::move(address)), m_page(webPage()) {}

void Reception::addLinksOf(const std::shared_ptr<HostedTable>& table)
{
    const std::scoped_lock lock(m_mutex);
    for (const auto& [seat, secret] : table->stored().secrets) {
        const auto link = m_links[digestOfSecret(secret)] = std::make_shared<Link>();
        link->table = table;
        link->seat = seat;
    }
}

void Reception::removeLinksOf(const HostedTable& table)
{
    const std::scoped_lock lock(m_mutex);
    for (const auto& [seat, secret] : table.stored().secrets)
        m_links.remove(digestOfSecret(secret));
}

HttpReply Reception::answer(const HttpRequest& request)
{
    HttpReply reply = route(request);
    if (reply.status >= 400 && request.header("accept").startsWith("text/html")) { // a person has opened it
        reply.body = QJsonDocument::fromJson(reply.body)[u"error"].toString().toUtf8();
        reply.type = "text/plain; charset=utf-8";
    }
    return reply;
}

HttpReply Reception::route(const HttpRequest& request)
{
    const QString host = request.header("host");
    if (!m_address.isOwnHost(host))
        return httpRefusal(403,
                           Message::tr("the host does not go by this name. Behind a proxy it needs its public URL"));
    if (request.headers.contains("origin") && !m_address.isOwnOrigin(request.header("origin"), host))
        return httpRefusal(403, Message::tr("pages from elsewhere may not call this host"));

    const QString path = m_address.withoutPublicPath(QString::fromStdString(request.path));
    const QString secret = path.section('/', 2, 2);
    if (!path.startsWith(pathOf({})))
        return noSuchTable();
    const QByteArray digest = digestOfSecret(secret);
    std::unique_lock lock(m_mutex);
    const std::shared_ptr<Link> link = m_links.value(digest);
    if (!link)
        return refuseGuess(request.peer);
    const auto leave = qScopeGuard([&] { --link->openCalls; });
    if (++link->openCalls > hostLimits::openCallsOfLink)
        return tooManyCalls();
    // A script that plays at full speed is slowed, never refused.
    const auto pause = link->calls.excess(hostLimits::betweenCalls, hostLimits::callsInBurst);
    link->calls.paidAt += hostLimits::betweenCalls;
    lock.unlock();
    std::this_thread::sleep_for(pause);
    return answerLink(*link, path.section('/', 3), request);
}

HttpReply Reception::refuseGuess(const QHostAddress& peer)
{
    constexpr int mostRemembered = 10'000;
    if (m_guesses.size() > mostRemembered)
        m_guesses.clear();
    Allowance& guesses = m_guesses[peer];
    if (guesses.excess(hostLimits::betweenGuesses, hostLimits::guessesInBurst).count() > 0)
        return tooManyCalls();
    guesses.paidAt += hostLimits::betweenGuesses;
    return noSuchTable();
}

HttpReply Reception::answerLink(const Link& link, const QString& call, const HttpRequest& request) const
{
    if (call.isEmpty() && !request.post) {
        HttpReply reply{200, m_page.html, "text/html; charset=utf-8"};
        reply.headers["Content-Security-Policy"] = m_page.policy.toStdString();
        return reply;
    }
    if (call == "kit" && !request.post)
        return kitReply(*link.table, request);
    const std::optional<SittingReply> reply =
        link.table->answer({link.seat, request.post, call.toStdString(), request.query, request.body});
    return reply ? HttpReply{reply->status, QByteArray::fromStdString(reply->json)} : unavailable(*link.table);
}

} // namespace hexwright
