#pragma once

#include <QString>

#include <string_view>

namespace hexwright {

/// In lower case, with single plain spaces. Empty for what people put where they do not know, such as “?” or “n/a”.
QString plainCell(std::string_view cell);

/// As people put into a cell that has no value.
bool isDash(std::string_view text);

/// “Total”, “Sum”, “Average” and their like, with nothing else.
bool saysTotal(std::string_view cell);

} // namespace hexwright
