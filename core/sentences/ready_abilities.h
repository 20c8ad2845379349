#pragma once

#include "base/message.h"

namespace hexwright::sentences {

/// An entry of the library, as it is written.
struct ReadyText {
    std::string_view sentences; ///< one a line. The first one's name is the entry's
    std::string_view keywords;
    Message help;
    Message needs; ///< what the "…" in the sentences stands for
};

struct StatusText {
    std::string_view id;
    std::string_view name;
    std::string_view sentences;
};

std::vector<ReadyText> readyTexts();
std::vector<StatusText> statusTexts();

} // namespace hexwright::sentences
