#pragma once

#include "serial/read_budget.h"

#include <iterator>

namespace hexwright {

/// Hands JSON text to the parser, with one space for each run of blanks and comments. The parser keeps all that it has
/// read since its last text or number, and quotes it in an error, so 255 MiB of blanks would take it 1.5 GB.
class JsonCursor {
public:
    struct Iterator {
        using iterator_category = std::input_iterator_tag;
        using value_type = char;
        using difference_type = std::ptrdiff_t;
        using pointer = const char*;
        using reference = char;

        JsonCursor* cursor = nullptr; ///< null for the end

        char operator*() const { return cursor->m_letter; }
        Iterator& operator++()
        {
            cursor->step();
            return *this;
        }
        bool operator==(const Iterator& /*end*/) const { return cursor->m_at == cursor->m_source.size(); }
    };

    /// Throws tooMuchText() once it has given `longest` letters without a call of endToken().
    JsonCursor(std::string_view source, std::size_t longest) : m_source(source), m_longest(longest) { step(); }

    /// Of the letter that comes next.
    [[nodiscard]] std::size_t offset() const { return m_at; }
    /// Between its quotes, as it was typed.
    [[nodiscard]] std::string_view lastText() const { return m_lastText; }
    void endToken() { m_given = 0; }

    void step()
    {
        m_at = m_next;
        if (m_at == m_source.size())
            return;
        if (++m_given > m_longest)
            throw tooMuchText();
        m_letter = m_source[m_next++];
        if (m_state == State::Escape) {
            m_state = State::Text;
        } else if (m_letter == '"') {
            passQuote();
        } else if (m_state == State::Text && m_letter == '\\') {
            m_state = State::Escape;
        } else if (m_state == State::Between && (isBlank(m_letter) || m_letter == '/')) {
            passGap();
        }
    }

private:
    enum class State : std::uint8_t { Between, Text, Escape, OpenComment };

    static bool isBlank(char letter) { return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t'; }
    void passQuote();
    void passGap();

    std::string_view m_source;
    std::string_view m_lastText;
    std::size_t m_longest;
    std::size_t m_at = 0;
    std::size_t m_next = 0;
    std::size_t m_given = 0;
    std::size_t m_textStart = 0;
    State m_state = State::Between;
    char m_letter = 0;
};

} // namespace hexwright
