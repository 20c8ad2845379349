#pragma once

#include "base/message.h"

#include <map>

namespace hexwright {

/// The words of the page in web/, by key. Their %1 and %2 are left for the page to fill in.
std::map<std::string, Message> pageWords();

} // namespace hexwright
