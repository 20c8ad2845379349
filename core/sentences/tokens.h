#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hexwright::sentences {

struct Token {
    enum class Kind { Word, Number, Mark, Quoted, Unclosed };

    Kind kind = Kind::Word;
    std::size_t start = 0;
    std::size_t end = 0;
    std::string text; ///< in lower case and with plain marks; but exactly what stood between quotes
    std::string stem; ///< the same for a word's forms and synonyms; empty if it was quoted
};

/// Never fails.
std::vector<Token> tokensOf(std::string_view text);

/// In quotes that tokensOf() undoes, but without the quotes themselves.
std::string escaped(std::string_view text);

/// Its tokens' texts, with spaces between.
std::string spellingOf(std::string_view name);
/// What a spelling shares with its plural.
std::string withoutEnding(std::string spelling);

/// Of digits or a number word. One that is too large for an int is the largest.
std::optional<int> numberOf(const Token& token);

} // namespace hexwright::sentences
