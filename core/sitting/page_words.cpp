#include "sitting/page_words.h"

namespace hexwright {

std::map<std::string, Message> pageWords()
{
    return {{"yourTurn", Message::tr("Your turn")}};
}

} // namespace hexwright
