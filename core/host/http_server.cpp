#include "host/http_server.h"

#include "host/host_limits.h"
#include "host/http_wire.h"
#include "qtbase/text.h"
#include "serial/json_writer.h"
#include "system/resources.h"

namespace hexwright {
namespace {

const httplib::Headers safeHeaders{{"Cache-Control", "no-store"},
                                   {"Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'"},
                                   {"Cross-Origin-Resource-Policy", "same-origin"},
                                   {"Referrer-Policy", "no-referrer"},
                                   {"X-Content-Type-Options", "nosniff"},
                                   {"X-Frame-Options", "DENY"},
                                   {"X-Robots-Tag", "noindex"}};

/// What a connection's thread knows of the request in hand. The library's handlers have no argument for it.
struct Exchange {
    QHostAddress peer;
    bool readWhole = false;
};
thread_local Exchange currentExchange;

HttpReply bodyTooLong()
{
    return httpRefusal(413, Message::tr("a request’s body may have %1 bytes at most").arg(hostLimits::bodyBytes));
}

std::uint64_t statedLength(const httplib::Request& request)
{
    return request.get_header_value<std::uint64_t>("Content-Length");
}

/// What is refused before its body is read.
std::optional<HttpReply> refusalOfHead(const httplib::Request& request)
{
    const bool post = request.method == "POST";
    const bool chunked = request.has_header("Transfer-Encoding");
    if (!post && request.method != "GET" && request.method != "HEAD") {
        HttpReply reply = httpRefusal(405, Message::tr("only GET and POST are answered"));
        reply.headers["Allow"] = "GET, HEAD, POST";
        return reply;
    }
    if (request.path.size() > hostLimits::pathBytes)
        return httpRefusal(414, Message::tr("the address is too long"));
    if (request.has_header("Content-Encoding"))
        return httpRefusal(415, Message::tr("a request’s body may not be compressed"));
    if (statedLength(request) > hostLimits::bodyBytes)
        return bodyTooLong();
    // A proxy might see such a request end elsewhere than we do.
    if (request.get_header_value_count("Content-Length") + request.get_header_value_count("Transfer-Encoding") > 1 ||
        (chunked && request.get_header_value("Transfer-Encoding") != "chunked") ||
        (!post && (chunked || statedLength(request) > 0)))
        return httpRefusal(400, Message::tr("the request cannot be read"));
    return std::nullopt;
}

void simplify(httplib::Request& request)
{
    request.ranges.clear();
    request.headers.erase("Accept-Encoding"); // the library would take Brotli's slowest setting
    request.headers.erase("Content-Type");    // every body is JSON, whatever curl calls it
    if (!request.has_header("Content-Length") && !request.has_header("Transfer-Encoding"))
        request.set_header("Content-Length", "0"); // or it would read until the peer hangs up
}

void fillResponse(httplib::Response& response, const HttpReply& reply)
{
    response.status = reply.status;
    for (const auto& [name, value] : reply.headers) {
        response.headers.erase(name);
        response.set_header(name, value);
    }
    if (!reply.body.isEmpty()) {
        response.set_content_provider(reply.body.size(), reply.type,
                                      [body = reply.body](std::size_t from, std::size_t size, auto& sink) {
                                          return sink.write(body.constData() + from, size);
                                      });
    }
}

/// For a request that the library never sees.
void refuseOnWire(HttpWire& wire, const HttpReply& reply)
{
    wire.write("HTTP/1.1 " + std::to_string(reply.status) +
               " Refused\r\nConnection: close\r\nContent-Type: application/json\r\nContent-Length: " +
               std::to_string(reply.body.size()) + "\r\n\r\n" + reply.body.toStdString());
}

} // namespace

HttpReply httpRefusal(int status, const Message& cause)
{
    return {status, QByteArray::fromStdString(JsonLine().add("error", sentence(cause).toStdString()).json())};
}

/// The library binds, parses and writes. Its own loop is not used: that has a fixed pool of threads, which long polls
/// would fill, wakes every 11 ms for each idle connection, and ends at the first failure to accept.
class HttpServer::Engine : public httplib::Server {
public:
    Engine(Answer answer, bool proxied);
    ~Engine() override;

    std::optional<int> take(const QHostAddress& address, int port);
    void start()
    {
        m_acceptor = std::jthread([this, listener = svr_sock_.load()] { acceptAll(listener); });
    }

private:
    struct Connection {
        socket_t socket;
        QHostAddress peer;
        std::jthread thread;
    };

    void respond(const httplib::Request& request, std::string body, httplib::Response& response) const;
    void acceptAll(socket_t listener);
    bool admit(socket_t socket, const QHostAddress& peer);
    void converse(Connection& connection);

    Answer m_answer;
    bool m_proxied;
    std::mutex m_mutex;
    std::list<Connection> m_connections;
    std::jthread m_acceptor;
};

HttpServer::Engine::Engine(Answer answer, bool proxied) : m_answer(std::move(answer)), m_proxied(proxied)
{
    allowOpenFiles(2 * hostLimits::connections);
    set_default_headers(safeHeaders);
    set_keep_alive_timeout(hostLimits::silence.count());
    set_keep_alive_max_count(std::numeric_limits<int>::max());
    // The library's SO_REUSEPORT would let a second program take half of the requests.
    set_socket_options([](socket_t socket) {
#ifdef _WIN32
        setSocketOption(socket, SOL_SOCKET, SO_EXCLUSIVEADDRUSE, 1);
#else
        setSocketOption(socket, SOL_SOCKET, SO_REUSEADDR, 1);
#endif
    });

    set_pre_routing_handler([this](const httplib::Request& request, httplib::Response& response) {
        if (const std::optional<HttpReply> refusal = refusalOfHead(request))
            fillResponse(response, *refusal);
        else if (request.method != "POST")
            respond(request, {}, response);
        else
            return HandlerResponse::Unhandled;
        return HandlerResponse::Handled;
    });
    Post(".*",
         [this](const httplib::Request& request, httplib::Response& response, const httplib::ContentReader& read) {
             std::string body;
             const auto fits = [&] { return body.size() <= hostLimits::bodyBytes; };
             if (read([&](const char* bytes, std::size_t size) {
                     body.append(bytes, size);
                     return fits();
                 }))
                 respond(request, std::move(body), response);
             else
                 fillResponse(response,
                              fits() ? httpRefusal(400, Message::tr("the request cannot be read")) : bodyTooLong());
         });
    set_exception_handler([](const httplib::Request&, httplib::Response& response, const std::exception_ptr&) {
        fillResponse(response, httpRefusal(500, Message::tr("the host has failed to answer")));
    });
    set_error_handler(HandlerWithResponse([](const httplib::Request&, httplib::Response& response) {
        if (response.has_header("Content-Type"))
            return HandlerResponse::Unhandled;
        fillResponse(response, httpRefusal(response.status, Message::tr("the request cannot be read")));
        return HandlerResponse::Handled;
    }));
    set_post_routing_handler([](const httplib::Request&, httplib::Response& response) {
        if (!currentExchange.readWhole && response.headers.erase("Keep-Alive") > 0)
            response.set_header("Connection", "close");
    });
}

HttpServer::Engine::~Engine()
{
    if (const socket_t listener = svr_sock_.exchange(INVALID_SOCKET); listener != INVALID_SOCKET) {
        cutSocket(listener);
        httplib::detail::close_socket(listener);
    }
    m_acceptor = {};
    {
        const std::scoped_lock lock(m_mutex);
        for (const Connection& connection : m_connections) {
            if (connection.socket != INVALID_SOCKET)
                cutSocket(connection.socket);
        }
    }
    m_connections.clear();
}

std::optional<int> HttpServer::Engine::take(const QHostAddress& address, int port)
{
    const std::string host = address.toString().toStdString();
    if (port == 0)
        port = bind_to_any_port(host);
    else if (!bind_to_port(host, port))
        return std::nullopt;
    if (port < 0)
        return std::nullopt;
    ::listen(svr_sock_, SOMAXCONN); // the library lets 5 wait, and the next would try again a second later
    return port;
}

void HttpServer::Engine::respond(const httplib::Request& request, std::string body, httplib::Response& response) const
{
    currentExchange.readWhole = true;
    HttpRequest plain{currentExchange.peer, request.method == "POST", request.path};
    plain.query.insert(request.params.begin(), request.params.end());
    for (const auto& [name, value] : request.headers) {
        QString& joined = plain.headers[qstring(name).toLower()];
        joined += (joined.isEmpty() ? "" : ", ") + qstring(value);
    }
    plain.body = std::move(body);
    fillResponse(response, m_answer(plain));
}

void HttpServer::Engine::acceptAll(socket_t listener)
{
    while (svr_sock_ != INVALID_SOCKET) {
        sockaddr_storage storage{};
        auto* peer = reinterpret_cast<sockaddr*>(&storage);
        socklen_t size = sizeof storage;
        const socket_t socket = accept(listener, peer, &size);
        if (socket == INVALID_SOCKET) {
            std::this_thread::sleep_for(std::chrono::milliseconds(5)); // such as for want of a file handle
        } else if (!admit(socket, QHostAddress(peer))) {
            HttpWire wire(socket);
            refuseOnWire(wire, httpRefusal(503, Message::tr("the host has too many connections")));
            httplib::detail::close_socket(socket);
        }
    }
}

bool HttpServer::Engine::admit(socket_t socket, const QHostAddress& peer)
{
    const std::scoped_lock lock(m_mutex);
    m_connections.remove_if([](const Connection& connection) { return connection.socket == INVALID_SOCKET; });
    const int share =
        m_proxied || peer.isLoopback() ? hostLimits::connectionsOfProxy : hostLimits::connectionsOfAddress;
    if (std::ssize(m_connections) >= hostLimits::connections ||
        (std::ssize(m_connections) >= share && std::ranges::count(m_connections, peer, &Connection::peer) >= share))
        return false;
    m_connections.push_back({socket, peer});
    try {
        m_connections.back().thread = std::jthread(&Engine::converse, this, std::ref(m_connections.back()));
    } catch (const std::system_error&) {
        m_connections.pop_back();
        return false;
    }
    return true;
}

void HttpServer::Engine::converse(Connection& connection)
{
    HttpWire wire(connection.socket);
    for (bool last = false; !last;) {
        const HttpWire::Head head = wire.nextRequest();
        if (head == HttpWire::Head::None)
            break;
        currentExchange = {connection.peer};
        if (head == HttpWire::Head::TooLong) {
            refuseOnWire(
                wire,
                httpRefusal(431,
                            Message::tr("a request’s headers may have %1 bytes at most").arg(hostLimits::headBytes)));
        } else if (!process_request(wire, false, last, simplify)) {
            break;
        }
        if (!currentExchange.readWhole) {
            wire.linger();
            break;
        }
    }
    const std::scoped_lock lock(m_mutex);
    cutSocket(connection.socket); // a child process may have a copy
    httplib::detail::close_socket(std::exchange(connection.socket, INVALID_SOCKET));
}

HttpServer::HttpServer(Answer answer, bool proxied) : m_engine(std::make_unique<Engine>(std::move(answer), proxied)) {}

HttpServer::~HttpServer() = default;

std::optional<int> HttpServer::bind(const QHostAddress& address, int port)
{
    return m_engine->take(address, port);
}

void HttpServer::start()
{
    m_engine->start();
}

} // namespace hexwright
