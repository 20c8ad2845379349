#pragma once

#include <httplib.h>

namespace hexwright {

/// One connection, as cpp-httplib reads and writes it. The library's own stream would take lines, headers and chunks
/// without end, and wait for ever on a peer that sends a byte now and then.
class HttpWire : public httplib::Stream {
public:
    enum class Head { Whole, TooLong, None };

    explicit HttpWire(socket_t socket);

    /// Waits for the head of the next request, whose limits of size and time then hold.
    Head nextRequest();
    /// Before closing with a request half read, which would reset the line before the peer has read our reply.
    void linger();

    ssize_t read(char* bytes, std::size_t size) override;
    ssize_t write(const char* bytes, std::size_t size) override;
    using httplib::Stream::write;

    [[nodiscard]] bool is_readable() const override { return true; }
    [[nodiscard]] bool is_writable() const override { return true; }
    void get_remote_ip_and_port(std::string& /*ip*/, int& /*port*/) const override {}
    void get_local_ip_and_port(std::string& /*ip*/, int& /*port*/) const override {}
    [[nodiscard]] socket_t socket() const override { return m_socket; }

private:
    bool receive();

    socket_t m_socket;
    std::string m_received;
    std::size_t m_taken = 0;
    std::size_t m_allowed = 0;
    std::chrono::steady_clock::time_point m_begun = std::chrono::steady_clock::now();
};

template <typename Value>
void setSocketOption(socket_t socket, int level, int option, const Value& value)
{
    setsockopt(socket, level, option, reinterpret_cast<const char*>(&value), sizeof value);
}

/// Wakes whoever waits on it.
void cutSocket(socket_t socket);

} // namespace hexwright
