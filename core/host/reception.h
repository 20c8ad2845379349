#pragma once

#include "formats/web/page.h"
#include "host/host_address.h"
#include "host/hosted_table.h"
#include "host/http_server.h"

#include <QHash>

namespace hexwright {

/// Lets a request in or not, and takes it to the table and the seat of its link. Any thread may call.
class Reception {
public:
    explicit Reception(HostAddress address);

    void addLinksOf(const std::shared_ptr<HostedTable>& table);
    void removeLinksOf(const HostedTable& table);
    HttpReply answer(const HttpRequest& request);

    static QString pathOf(const QString& secret) { return "/t/" + secret; }

private:
    /// A steady rate, which a burst may run ahead of.
    struct Allowance {
        HostedTable::Clock::time_point paidAt;

        /// How far the next one would be past the burst.
        HostedTable::Clock::duration excess(HostedTable::Clock::duration each, int burst);
    };

    struct Link {
        std::shared_ptr<HostedTable> table;
        int seat = 0;
        std::atomic<int> openCalls = 0;
        Allowance calls;
    };

    HttpReply route(const HttpRequest& request);
    HttpReply refuseGuess(const QHostAddress& peer);
    HttpReply answerLink(const Link& link, const QString& call, const HttpRequest& request) const;

    const HostAddress m_address;
    const WebPage m_page;
    std::mutex m_mutex;
    QHash<QByteArray, std::shared_ptr<Link>> m_links;
    QHash<QHostAddress, Allowance> m_guesses;
};

} // namespace hexwright
