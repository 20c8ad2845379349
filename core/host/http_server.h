#pragma once

#include "base/message.h"

#include <QHostAddress>

#include <map>
#include <memory>

namespace hexwright {

struct HttpRequest {
    QHostAddress peer;
    bool post = false; ///< or else GET or HEAD
    std::string path;
    std::map<std::string, std::string, std::less<>> query;
    std::map<QString, QString> headers; ///< by their names in lower case. Repeated ones are joined by commas
    std::string body;

    [[nodiscard]] QString header(const QString& name) const
    {
        const auto found = headers.find(name);
        return found == headers.end() ? QString() : found->second;
    }
};

struct HttpReply {
    int status = 200;
    QByteArray body;
    std::string type = "application/json";
    std::map<std::string, std::string> headers; ///< each takes the place of the safe one that a reply has anyway
};

/// {"error": "…"}
HttpReply httpRefusal(int status, const Message& cause);

/// HTTP within host_limits.h. Each connection has a thread, so an answer may take its time.
class HttpServer {
public:
    using Answer = std::function<HttpReply(const HttpRequest&)>;

    /// With `proxied`, any peer may be a proxy that speaks for many. Otherwise only one on this machine may.
    HttpServer(Answer answer, bool proxied);
    /// Cuts every connection, and waits for the answers that are being made.
    ~HttpServer();
    Q_DISABLE_COPY_MOVE(HttpServer)

    /// The port that it has taken, which is a free one for 0. Nothing if it cannot be had.
    std::optional<int> bind(const QHostAddress& address, int port);
    void start();

private:
    class Engine;
    std::unique_ptr<Engine> m_engine;
};

} // namespace hexwright
