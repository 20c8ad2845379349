#include "qtbase/text.h"

#include <QCoreApplication>

namespace hexwright {
namespace {

/// lupdate files Message::tr() under the class's full name, or under its bare name where it loses track of namespaces.
std::string translatedPattern(const char* pattern)
{
    const std::string text = QCoreApplication::translate("hexwright::Message", pattern).toStdString();
    return text == pattern ? QCoreApplication::translate("Message", pattern).toStdString() : text;
}

} // namespace

QString translated(const Message& message)
{
    return qstring(message.render(translatedPattern));
}

QString sentence(const Message& message)
{
    const QString text = translated(message);
    return text.left(1).toUpper() + text.mid(1);
}

} // namespace hexwright
