#pragma once

#include <QRegularExpression>

namespace hexwright {

/// As one word for a POSIX shell.
inline QString shellWord(QString text)
{
    static const QRegularExpression plain(QStringLiteral(R"(\A[\w./+-]+\z)"));
    return text.contains(plain) ? text : '\'' + text.replace('\'', QStringLiteral(R"('\'')")) + '\'';
}

} // namespace hexwright
