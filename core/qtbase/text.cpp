#include "qtbase/text.h"

#include <QCoreApplication>

namespace hexwright {

QString translated(const Message& message)
{
    // lupdate files Message::tr() under this context.
    return qstring(message.render(
        [](const char* pattern) { return QCoreApplication::translate("hexwright::Message", pattern).toStdString(); }));
}

QString sentence(const Message& message)
{
    const QString text = translated(message);
    return text.left(1).toUpper() + text.mid(1);
}

} // namespace hexwright
