#pragma once

#include "base/error.h"

#include <QString>

namespace hexwright {

inline QString qstring(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

/// In the user's language.
QString translated(const Message& message);

/// Translated, and with a capital first letter.
QString sentence(const Message& message);

} // namespace hexwright
