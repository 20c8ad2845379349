#include "formats/web/page.h"

#include <QCryptographicHash>
#include <QFile>
#include <QRegularExpression>

namespace hexwright {
namespace {

QByteArray pageFile(const QString& name)
{
    QFile file(QStringLiteral(":/web/") + name);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("The page's %s is not built in", qPrintable(name));
    return file.readAll();
}

/// An element that holds code, and the source by which a policy allows just that.
struct InlineCode {
    InlineCode(const QByteArray& tag, QByteArray code)
    {
        code.replace("\r\n", "\n"); // as a browser does before it hashes
        element = '<' + tag + '>' + code + "</" + tag + ">\n";
        source = " 'sha256-" + QCryptographicHash::hash(code, QCryptographicHash::Sha256).toBase64() + '\'';
    }

    QByteArray element;
    QByteArray source;
};

} // namespace

WebPage webPage(const QByteArray& extraScript, const QByteArray& extraHtml)
{
    const QRegularExpression scriptTag(QStringLiteral(R"re(<script src="([^"]+)"></script>\s*)re"));
    QString frame = QString::fromUtf8(pageFile(QStringLiteral("page.html")));
    QByteArray joined;
    for (const QRegularExpressionMatch& tag : scriptTag.globalMatch(frame))
        joined += pageFile(tag.captured(1));
    frame.remove(scriptTag);

    const InlineCode style("style", pageFile(QStringLiteral("page.css")));
    const InlineCode script("script", joined);
    QByteArray scripts = script.element;
    QByteArray policy = "default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; style-src" +
                        style.source + "; script-src" + script.source;
    if (extraScript.isEmpty()) {
        policy += "; connect-src 'self'";
    } else {
        const InlineCode extra("script", extraScript);
        scripts.prepend(extra.element);
        policy += extra.source + " 'wasm-unsafe-eval'; worker-src blob:";
    }

    QByteArray html = frame.toUtf8();
    html.replace(R"(<link rel="stylesheet" href="page.css">)",
                 R"(<meta http-equiv="Content-Security-Policy" content=")" + policy + "\">\n" + style.element);
    html.insert(html.lastIndexOf("</body>"), extraHtml + scripts);
    return {html, policy + "; frame-ancestors 'none'"}; // which a meta tag cannot say
}

} // namespace hexwright
