#include "model/tile_config.h"

#include "base/spelling.h"
#include "base/typed_text.h"

namespace hexwright {
namespace {

// The letters that JSON writes after a backslash, and what they stand for.
constexpr std::string_view escapeLetters = "\"\\bfnrt";
constexpr std::string_view escapedLetters = "\"\\\b\f\n\r\t";

std::string spellingOfUnit(std::string_view name)
{
    std::string spelling(withoutOuterBlanks(name));
    std::ranges::transform(spelling, spelling.begin(), lowered);
    return spelling;
}

} // namespace

std::string configFor(std::string_view cardId)
{
    constexpr std::string_view digits = "0123456789abcdef";
    std::string json = "\"";
    for (const char letter : cardId) {
        const auto code = static_cast<unsigned char>(letter);
        if (const std::size_t place = escapedLetters.find(letter); place != std::string_view::npos)
            json += {'\\', escapeLetters[place]};
        else if (code < ' ')
            json.append("\\u00").append({digits[code / 16], digits[code % 16]});
        else
            json += letter;
    }
    return json + '"';
}

std::optional<std::string> nameInConfig(std::string_view config)
{
    if (config.size() < 2 || config.front() != '"')
        return std::nullopt;
    std::string name;
    for (std::size_t at = 1; at + 1 < config.size(); ++at) {
        if (config[at] != '\\') {
            name += config[at];
        } else if (const std::size_t place = escapeLetters.find(config[++at]); place != std::string_view::npos) {
            name += escapedLetters[place];
        } else { // compact JSON has \u only for control characters
            name += static_cast<char>(parseInteger<int>(config.substr(at + 1, 4), 16).value_or('?'));
            at += 4;
        }
    }
    return name;
}

UnitIndex::UnitIndex(std::span<const Card> cards)
{
    for (const Card& card : cards) {
        if (card.exactKind() != CardKind::Unit)
            continue;
        m_all.push_back(&card);
        m_byId.emplace(card.id, &card);
        m_bySpelling.emplace(spellingOfUnit(card.id), &card);
    }
    for (const Card* card : m_all)
        m_bySpelling.emplace(spellingOfUnit(card->title()), card);
}

const Card* UnitIndex::named(std::string_view name) const
{
    if (const auto exact = m_byId.find(name); exact != m_byId.end())
        return exact->second;
    const auto alike = m_bySpelling.find(spellingOfUnit(name));
    return alike == m_bySpelling.end() ? nullptr : alike->second;
}

const Card* UnitIndex::chosenBy(std::string_view config) const
{
    const std::optional<std::string> name = m_all.empty() ? std::nullopt : nameInConfig(config);
    return name ? named(*name) : nullptr;
}

} // namespace hexwright
