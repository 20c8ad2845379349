#include "host/http_wire.h"

#include "base/spelling.h"
#include "host/host_limits.h"

namespace hexwright {
namespace {

// POSIX and Windows name these differently.
constexpr int shutSending = 1;
constexpr int shutBoth = 2;

constexpr std::string_view lineEnd = "\r\n";
constexpr std::string_view headEnd = "\r\n\r\n";

/// The library would match a Range by a recursive regex, and copy the reply once for each part that it names.
std::string withoutRanges(std::string_view head)
{
    std::string kept;
    while (!head.empty()) {
        const std::string_view line = head.substr(0, head.find('\n') + 1);
        head.remove_prefix(line.size());
        if (!sameIgnoringCase(httplib::detail::trim_copy(std::string(line.substr(0, line.find(':')))), "range"))
            kept += line;
    }
    return kept;
}

} // namespace

void cutSocket(socket_t socket)
{
    shutdown(socket, shutBoth);
}

HttpWire::HttpWire(socket_t socket) : m_socket(socket)
{
#ifdef _WIN32
    const auto patience = static_cast<DWORD>(std::chrono::milliseconds(hostLimits::silence).count());
#else
    const timeval patience{hostLimits::silence.count(), 0};
#endif
    setSocketOption(socket, SOL_SOCKET, SO_RCVTIMEO, patience);
    setSocketOption(socket, SOL_SOCKET, SO_SNDTIMEO, patience);
    setSocketOption(socket, IPPROTO_TCP, TCP_NODELAY, 1); // or a body waits 40 ms behind its head
}

bool HttpWire::receive()
{
    if (std::chrono::steady_clock::now() > m_begun + hostLimits::toSendRequest)
        return false;
    std::array<char, 4096> bytes{};
    const ssize_t count = httplib::detail::read_socket(m_socket, bytes.data(), bytes.size(), 0);
    if (count > 0)
        m_received.append(bytes.data(), count);
    return count > 0;
}

HttpWire::Head HttpWire::nextRequest()
{
    m_received.erase(0, std::exchange(m_taken, 0));
    m_begun = std::chrono::steady_clock::now();
    if (m_received.empty() && !receive())
        return Head::None;
    m_begun = std::chrono::steady_clock::now();
    while (m_received.starts_with(lineEnd)) // some clients send one after a body
        m_received.erase(0, lineEnd.size());

    std::size_t end = 0;
    while ((end = m_received.find(headEnd)) == std::string::npos && m_received.size() <= hostLimits::headBytes) {
        if (!receive())
            return Head::None;
    }
    if (end > hostLimits::headBytes - headEnd.size())
        return Head::TooLong;
    end += headEnd.size();
    const std::string head = withoutRanges(std::string_view(m_received).substr(0, end));
    m_received.replace(0, end, head);
    m_allowed = head.size() + 2 * hostLimits::bodyBytes; // with room for the framing of chunks
    return Head::Whole;
}

void HttpWire::linger()
{
    shutdown(m_socket, shutSending);
    m_begun = std::chrono::steady_clock::now();
    while (receive())
        m_received.clear();
}

ssize_t HttpWire::read(char* bytes, std::size_t size)
{
    if (m_taken >= m_allowed || (m_taken == m_received.size() && !receive()))
        return -1;
    const std::size_t count = m_received.copy(bytes, size, m_taken);
    m_taken += count;
    return static_cast<ssize_t>(count);
}

ssize_t HttpWire::write(const char* bytes, std::size_t size)
{
    if (std::chrono::steady_clock::now() > m_begun + hostLimits::toTakeReply)
        return -1;
    return httplib::detail::send_socket(m_socket, bytes, size, 0);
}

} // namespace hexwright
