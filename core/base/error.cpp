#include "base/error.h"

namespace hexwright {

Message Diagnostic::message() const
{
    Message text = place.empty() ? cause : Message::tr("%1: %2").arg(place).arg(cause);
    return file.empty() ? text : Message::tr("%1: %2").arg(file).arg(text);
}

Error::Error(Message cause, Message place, std::string file)
    : m_diagnostic{std::move(cause), std::move(place), std::move(file)}, m_english(m_diagnostic.message().english())
{
}

Error Error::inFile(std::string file) const
{
    return m_diagnostic.file.empty() ? Error(m_diagnostic.cause, m_diagnostic.place, std::move(file)) : *this;
}

} // namespace hexwright
