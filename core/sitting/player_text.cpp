#include "sitting/player_text.h"

#include "base/typed_text.h"

namespace hexwright {
namespace {

bool continuesCharacter(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

/// The order of UTF-8's bytes is that of the characters.
bool isUnprintable(std::string_view character)
{
    const auto within = [&](std::string_view first, std::string_view last) {
        return character >= first && character <= last;
    };
    return character < " " || within("\x7F", "\xC2\x9F") || within("\xE2\x80\xA8", "\xE2\x80\xAE") ||
           within("\xE2\x81\xA6", "\xE2\x81\xA9") || within("\xEF\xBF\xBE", "\xEF\xBF\xBF");
}

} // namespace

std::string readPlayerText(const JsonValue& value, int mostCharacters, bool severalLines)
{
    std::string kept;
    // The parser has refused what is not UTF-8.
    for (std::string_view rest = value.text(); !rest.empty();) {
        const std::string_view character(rest.begin(),
                                         std::find_if_not(rest.begin() + 1, rest.end(), continuesCharacter));
        rest.remove_prefix(character.size());
        if (character == "\n" || character == "\t")
            kept += character == "\n" && severalLines ? '\n' : ' ';
        else if (!isUnprintable(character))
            kept += character;
    }
    const std::string_view text = withoutOuterBlanks(kept);
    if (std::ssize(text) - std::ranges::count_if(text, continuesCharacter) > mostCharacters)
        value.fail(Message::tr("it is longer than %1 characters").arg(mostCharacters));
    return std::string(text);
}

} // namespace hexwright
