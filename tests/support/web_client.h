#pragma once

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTcpSocket>
#include <QUrl>

namespace hexwright {

struct WebReply {
    int status = 0; ///< stays so if none came
    QByteArray head;
    QByteArray body;

    [[nodiscard]] QJsonValue operator[](const QString& key) const { return QJsonDocument::fromJson(body)[key]; }
    [[nodiscard]] QByteArray header(const QByteArray& name) const
    {
        const qsizetype at = head.indexOf("\r\n" + name + ": ");
        return at < 0 ? QByteArray() : head.mid(at + name.size() + 4).split('\r').front();
    }
};

/// One connection to a test's own host on loopback, which sends exactly the bytes that it is given.
class WebLine {
public:
    explicit WebLine(const QString& url)
    {
        m_socket.connectToHost(QHostAddress::LocalHost, QUrl(url).port());
        m_socket.waitForConnected();
    }

    WebLine& send(const QByteArray& bytes)
    {
        m_socket.write(bytes);
        while (m_socket.bytesToWrite() > 0 && m_socket.waitForBytesWritten()) {
        }
        return *this;
    }

    WebReply receive()
    {
        WebReply reply;
        while (!reply.head.endsWith("\r\n\r\n")) {
            if (!m_socket.canReadLine() && !m_socket.waitForReadyRead())
                return {};
            reply.head += m_socket.readLine();
        }
        const qint64 length = reply.header("Content-Length").toLongLong();
        while (m_socket.bytesAvailable() < length && m_socket.waitForReadyRead()) {
        }
        reply.body = m_socket.read(length);
        reply.status = reply.head.mid(9, 3).toInt();
        return reply;
    }

private:
    QTcpSocket m_socket;
};

/// A POST if it has a body. Each of `headers` ends in "\r\n".
inline QByteArray webRequest(const QString& url, const QByteArray& body = {}, QByteArray headers = {})
{
    if (!headers.contains("Host: "))
        headers += "Host: " + QUrl(url).authority().toUtf8() + "\r\n";
    if (!body.isEmpty())
        headers += "Content-Length: " + QByteArray::number(body.size()) + "\r\n";
    return (body.isEmpty() ? "GET " : "POST ") + QUrl(url).toEncoded(QUrl::RemoveScheme | QUrl::RemoveAuthority) +
           " HTTP/1.1\r\n" + headers + "\r\n" + body;
}

inline WebReply webCall(const QString& url, const QByteArray& body = {}, const QByteArray& headers = {})
{
    return WebLine(url).send(webRequest(url, body, headers)).receive();
}

/// The body of a call to act.
inline QByteArray firstLegalOf(const WebReply& view)
{
    return QJsonDocument(QJsonObject{{"step", view["step"]}, {"action", view["legal"][0]}}).toJson();
}

inline QString urlAfter(const QString& link, const WebReply& view)
{
    return link + "/view?after=" + QString::number(view["version"].toInteger());
}

/// The view once that seat is to act, or the game is over.
inline WebReply awaitTurnOf(const QString& link)
{
    WebReply view = webCall(link + "/view");
    while (view.status == 200 && view["outcome"].isNull() && view["legal"].toArray().empty())
        view = webCall(urlAfter(link, view));
    return view;
}

inline WebReply actOnceAt(const QString& link)
{
    return webCall(link + "/act", firstLegalOf(awaitTurnOf(link)));
}

/// Against bots. Returns the last view.
inline WebReply playToEndAt(const QString& link)
{
    while (actOnceAt(link).status == 200) {
    }
    return webCall(link + "/view");
}

} // namespace hexwright
