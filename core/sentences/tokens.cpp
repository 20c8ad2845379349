#include "sentences/tokens.h"

#include "base/spelling.h"
#include "base/typed_text.h"

#include <array>
#include <limits>

namespace hexwright::sentences {
namespace {

using Replacement = std::pair<std::string_view, std::string_view>;

constexpr auto plainMarks = std::to_array<Replacement>(
    {{"“", "\""}, {"”", "\""},  {"„", "\""},     {"«", "\""},     {"»", "\""},     {"‘", "'"},      {"’", "'"},
     {"‚", "'"},  {"−", "-"},   {"–", "-"},      {"—", "-"},      {"‑", "-"},      {"×", "*"},      {"•", "*"},
     {"…", "…"},  {"...", "…"}, {"\u00a0", " "}, {"\u2009", " "}, {"\u202f", " "}, {"\u200b", " "}, {"\ufeff", " "}});

constexpr auto synonyms = std::to_array<Replacement>({{"an", "a"},
                                                      {"all", "each"},
                                                      {"every", "each"},
                                                      {"armor", "armour"},
                                                      {"health", "hp"},
                                                      {"life", "hp"},
                                                      {"hitpoints", "hp"},
                                                      {"dmg", "damage"},
                                                      {"foe", "enemy"},
                                                      {"foes", "enemies"},
                                                      {"opponent", "enemy"},
                                                      {"opponents", "enemies"},
                                                      {"hostile", "enemy"},
                                                      {"friend", "ally"},
                                                      {"friends", "allies"},
                                                      {"friendly", "allied"},
                                                      {"closest", "nearest"},
                                                      {"whenever", "when"},
                                                      {"upon", "on"},
                                                      {"beginning", "start"},
                                                      {"are", "is"},
                                                      {"have", "has"},
                                                      {"your", "you"},
                                                      {"space", "hex"},
                                                      {"spaces", "hex"},
                                                      {"get", "gain"},
                                                      {"gets", "gain"},
                                                      {"grant", "give"},
                                                      {"grants", "give"},
                                                      {"&", "and"},
                                                      {"!", "."}});

/// "To the enemy" must not pass for "to enemies".
constexpr auto meantPlurals =
    std::to_array<std::string_view>({"units", "enemies", "allies", "heroes", "drones", "critters", "breeders"});

constexpr auto numberWords =
    std::to_array<std::string_view>({"zero",     "one",     "two",     "three",     "four",     "five",     "six",
                                     "seven",    "eight",   "nine",    "ten",       "eleven",   "twelve",   "thirteen",
                                     "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"});

bool isDigit(char byte)
{
    return byte >= '0' && byte <= '9';
}

/// The mark or blank with which `text` begins: as it stands, and made plain. Empty for a letter or a digit.
Replacement markAt(std::string_view text)
{
    if (text.empty())
        return {};
    const char first = lowered(text.front());
    if (isDigit(first) || (first >= 'a' && first <= 'z') || first == '_')
        return {};
    for (const Replacement& mark : plainMarks) {
        if (text.starts_with(mark.first))
            return mark;
    }
    const auto byte = static_cast<unsigned char>(first);
    return byte >= 0x80 ? Replacement() : Replacement(text.substr(0, 1), byte <= ' ' ? " " : text.substr(0, 1));
}

bool startsWithWord(std::string_view text)
{
    return !text.empty() && markAt(text).first.empty();
}

/// Of ASCII and Latin-1.
std::string inLowerCase(std::string_view word)
{
    std::string lower;
    for (const char letter : word) {
        const auto byte = static_cast<unsigned char>(letter);
        const bool isAccented = lower.ends_with('\xc3') && byte >= 0x80 && byte <= 0x9e;
        lower += isAccented ? static_cast<char>(byte + 0x20) : lowered(letter);
    }
    return lower;
}

std::string stemOf(const Token& token)
{
    if (const std::optional<int> number = numberOf(token))
        return std::to_string(*number);
    const auto synonym = std::ranges::find(synonyms, token.text, &Replacement::first);
    std::string word = synonym == synonyms.end() ? token.text : std::string(synonym->second);
    return std::ranges::count(meantPlurals, word) > 0 ? word : withoutEnding(std::move(word));
}

Token quotedAt(std::string_view text, std::size_t start)
{
    const auto [opening, quote] = markAt(text.substr(start));
    Token token{Token::Kind::Unclosed, start, start + opening.size()};
    while (token.end < text.size()) {
        const auto [mark, plain] = markAt(text.substr(token.end));
        if (plain == quote && (quote == "\"" || !startsWithWord(text.substr(token.end + mark.size())))) {
            token.kind = Token::Kind::Quoted;
            token.end += mark.size();
            break;
        }
        const bool isEscaped = mark == "\\" && token.end + 1 < text.size();
        token.end += isEscaped ? 1 : 0;
        const char byte = text[token.end++];
        const std::size_t control = isEscaped ? std::string_view("nr").find(byte) : std::string_view::npos;
        token.text += control == std::string_view::npos ? byte : "\n\r"[control];
    }
    return token;
}

Token tokenAt(std::string_view text, std::size_t start, bool followsWord)
{
    const auto [mark, plain] = markAt(text.substr(start));
    if (plain == "\"" || (plain == "'" && !followsWord))
        return quotedAt(text, start);
    Token token{Token::Kind::Mark, start, start + mark.size(), std::string(plain)};
    if (mark.empty()) {
        const bool isNumber = isDigit(text[start]);
        while (startsWithWord(text.substr(token.end)) && (!isNumber || isDigit(text[token.end])))
            ++token.end;
        token.kind = isNumber ? Token::Kind::Number : Token::Kind::Word;
        token.text = inLowerCase(text.substr(start, token.end - start));
    } else if (plain == "'" && sameIgnoringCase(text.substr(token.end, 1), "s")) {
        token.text += 's';
        ++token.end;
    }
    token.stem = stemOf(token);
    return token;
}

} // namespace

std::vector<Token> tokensOf(std::string_view text)
{
    std::vector<Token> tokens;
    for (std::size_t at = 0; at < text.size();) {
        if (const auto [mark, plain] = markAt(text.substr(at)); plain == " ") {
            at += mark.size();
            continue;
        }
        const bool followsWord = !tokens.empty() && tokens.back().end == at && tokens.back().kind != Token::Kind::Mark;
        tokens.push_back(tokenAt(text, at, followsWord));
        at = tokens.back().end;
    }
    return tokens;
}

std::string escaped(std::string_view text)
{
    std::string result;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char byte = text[at];
        if (byte == '\n' || byte == '\r')
            result += byte == '\n' ? "\\n" : "\\r";
        else
            result.append(byte == '\\' || markAt(text.substr(at)).second == "\"" ? "\\" : "").push_back(byte);
    }
    return result;
}

std::string spellingOf(std::string_view name)
{
    std::string spelling;
    for (const Token& token : tokensOf(name))
        spelling.append(spelling.empty() ? "" : " ").append(token.text);
    return spelling;
}

std::string withoutEnding(std::string spelling)
{
    while (spelling.size() > 2 && (spelling.ends_with('s') || spelling.ends_with('e')))
        spelling.pop_back();
    if (spelling.size() > 2 && spelling.ends_with('y'))
        spelling.back() = 'i';
    return spelling;
}

std::optional<int> numberOf(const Token& token)
{
    if (token.kind == Token::Kind::Number)
        return parseInteger<int>(token.text).value_or(std::numeric_limits<int>::max());
    const auto word = std::ranges::find(numberWords, token.text);
    if (token.kind != Token::Kind::Word || word == numberWords.end())
        return std::nullopt;
    return static_cast<int>(word - numberWords.begin());
}

} // namespace hexwright::sentences
